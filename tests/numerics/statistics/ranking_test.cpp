#include "numerics/random/stream.hpp"
#include "numerics/statistics/ranking.hpp"
#include "tests/support/catch.hpp"

#include <cmath>

namespace scalelaw::tests {

TEST_CASE("ranking equals a stable sort, with ties, outliers and constants", "[statistics]") {
    numerics::RandomStream stream(numerics::Seed(1));
    numerics::DistanceRanking ranking;
    for (const double levels : {0.0, 5.0, 1e9}) {
        for (const double first : {0.0, 1e15}) {
            std::vector<double> values{first};
            std::vector<std::pair<double, std::uint32_t>> expected{{first, 0}};
            for (std::uint32_t index = 1; index < 500; ++index) {
                values.push_back(std::floor(levels * stream.uniform()));
                expected.emplace_back(values.back(), index);
            }
            std::ranges::sort(expected);
            const auto sorted = ranking(values);
            CHECK(std::equal(
                sorted.begin(), sorted.end(), expected.begin(), expected.end(),
                [](auto entry, auto pair) { return std::pair(entry.value, entry.index) == pair; }));
        }
    }
    CHECK_THROWS_WITH(ranking(std::vector<double>{1, std::nan("")}), mentions("finite"));
}

} // namespace scalelaw::tests
