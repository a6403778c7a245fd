#include "numerics/numbers/precision.hpp"
#include "numerics/parallel/parallel.hpp"
#include "tests/support/catch.hpp"

#include <numeric>

namespace scalelaw::tests {

using namespace numerics;

TEST_CASE("nested loops visit each index once, at the caller's precision", "[threads]") {
    with_threads(GENERATE(1, 8), [] {
        const WorkingPrecision precision(77);
        const auto sums = parallel_map(40, [](std::size_t outer) {
            const auto digits = parallel_map(outer, [](std::size_t) { return working_digits(); });
            return std::accumulate(digits.begin(), digits.end(), 0);
        });
        CHECK(std::accumulate(sums.begin(), sums.end(), 0) == 77 * 40 * 39 / 2);
    });
}

TEST_CASE("the first failure is reported, whatever the thread count", "[threads]") {
    const auto fail_from_five = [](std::size_t index) {
        if (index >= 5) {
            throw std::runtime_error(std::to_string(index));
        }
    };
    const int threads = GENERATE(1, 8);
    CHECK_THROWS_WITH(with_threads(threads, [&] { parallel_for(1000, fail_from_five); }), "5");
}

} // namespace scalelaw::tests
