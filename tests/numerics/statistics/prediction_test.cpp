#include "numerics/random/stream.hpp"
#include "numerics/statistics/prediction.hpp"
#include "tests/support/catch.hpp"

#include <cmath>
#include <numeric>

namespace scalelaw::tests {

using namespace numerics;

TEST_CASE("without skew the intervals are Student's", "[statistics]") {
    const std::vector<double> values{-1, -1, 0, 1, 1};
    const double tabulated = 2.776445; // 97.5% point, 4 degrees of freedom
    CHECK_THAT(prediction_interval(values, 0.05).high, WithinRel(tabulated * std::sqrt(1.2), 1e-6));
    CHECK_THAT(mean_interval(values, 0.05).low, WithinRel(-tabulated / std::sqrt(5.0), 1e-6));
    CHECK_THROWS_WITH(prediction_interval(values, 0), mentions("between 0 and 1"));
}

TEST_CASE("with many replicates the ends are order statistics", "[statistics]") {
    CHECK(distribution_free_replicates(0.05) == 39);
    std::vector<double> values(199);
    std::ranges::iota(values, 1);
    const Range range = prediction_interval(values, 0.05);
    CHECK(range.low == 5);
    CHECK(range.high == 195);
}

TEST_CASE("32 replicates of a skewed law keep near the stated miss probability", "[statistics]") {
    // Gumbel's law has skewness 1.14.
    const auto below = [](double x) { return std::exp(-std::exp(-x)); };
    const double miss = 2.5e-4;
    const int trials = 4000;
    RandomStream stream(Seed(1));
    double missed = 0;
    double missed_without_skew = 0;
    std::vector<double> values(32);
    for (int trial = 0; trial < trials; ++trial) {
        std::generate(values.begin(), values.end(), [&] { return -std::log(-std::log(stream.uniform())); });
        const Range range = prediction_interval(values, miss);
        missed += below(range.low) + 1 - below(range.high);
        const double mean = std::accumulate(values.begin(), values.end(), 0.0) / 32;
        missed_without_skew += 1 - below(mean + std::min(mean - range.low, range.high - mean));
    }
    CHECK(missed / trials < 8 * miss);
    CHECK(missed / trials > miss / 8);
    CHECK(missed < missed_without_skew / 2);
}

} // namespace scalelaw::tests
