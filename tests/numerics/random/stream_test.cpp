#include "numerics/parallel/parallel.hpp"
#include "numerics/random/stream.hpp"
#include "numerics/statistics/summary.hpp"
#include "tests/support/catch.hpp"

#include <map>
#include <set>

namespace scalelaw::tests {

using numerics::RandomStream;
using numerics::Seed;

TEST_CASE("the engine is the standard's 64-bit Mersenne twister", "[random]") {
    RandomStream stream(Seed(5489));
    for (int draw = 1; draw < 10'000; ++draw) {
        stream.uniform();
    }
    CHECK_THAT(stream.uniform(), WithinRel(9981545732273789042.0 / 0x1p64, 1e-15)); // [rand.predef]
}

TEST_CASE("different paths name different seeds", "[random]") {
    std::set<std::uint64_t> seen;
    for (std::uint64_t root = 0; root < 20; ++root) {
        for (std::uint64_t index = 0; index < 20; ++index) {
            const Seed seed = Seed(root)[index];
            seen.insert({seed.value(), seed["ab"].value(), seed["ba"].value(), seed["a"]["b"].value()});
        }
    }
    CHECK(seen.size() == 20 * 20 * 4);
}

TEST_CASE("streams do not depend on the thread count", "[random]") {
    std::map<int, std::vector<double>> draws;
    for (const int threads : {1, 4}) {
        numerics::with_threads(threads, [&] {
            draws[threads] = numerics::parallel_map(
                64, [](std::size_t index) { return RandomStream(Seed(1)["x"][index]).normal(); });
        });
    }
    CHECK(draws[1] == draws[4]);
}

TEST_CASE("normal variates have the normal moments", "[random]") {
    const numerics::Cloud values = RandomStream(Seed(2)).normal_cloud(10'000, 4);
    const auto sample = numerics::summarise({values.data(), 40'000});
    // Five standard errors: √(1/n), √(1/2n) and √(6/n).
    CHECK_THAT(sample.mean, WithinAbs(0, 5 * 0.005));
    CHECK_THAT(sample.deviation, WithinAbs(1, 5 * 0.00354));
    CHECK_THAT(sample.skewness, WithinAbs(0, 5 * 0.01225));
}

TEST_CASE("every ordered choice is equally likely", "[random]") {
    RandomStream stream(Seed(3));
    std::map<std::vector<std::size_t>, int> counts;
    for (int draw = 0; draw < 12'000; ++draw) {
        ++counts[stream.choose(2, 4)];
    }
    CHECK(counts.size() == 12);
    for (const auto& entry : counts) {
        CHECK(std::abs(entry.second - 1000) < 5 * 31);
    }
    CHECK_THROWS_WITH(stream.choose(5, 4), mentions("5 different items from 4"));
}

} // namespace scalelaw::tests
