#include "experiments/embeddings/operating_points.hpp"
#include "tests/support/catch.hpp"

#include <cmath>
#include <numeric>

namespace scalelaw::tests {

TEST_CASE("thresholds, recall and delay on counted scores", "[detectors]") {
    std::vector<double> healthy(101);
    std::ranges::iota(healthy, 0);
    const std::vector<double> attacked{-5, 50, 96, 50, 50, 50, 99, 50, 50};
    const experiments::Threshold upper(healthy, 0.05, experiments::Tail::upper);
    CHECK(upper.recall(healthy) == 5.0 / 101);
    CHECK(upper.recall(attacked) == 2.0 / 9);
    CHECK(experiments::Threshold(healthy, 0.05, experiments::Tail::both).alarms(-5));
    const experiments::Delay delay = detection_delay(upper, attacked, 3);
    CHECK(delay.median == 3);
    CHECK(delay.detected == 2.0 / 3);
}

// Under no change the AUC has variance (2n + 1)/12n², and folding it adds √(2/π) deviations on average.
TEST_CASE("AUC intervals and small-sample chance follow the Mann-Whitney law", "[detectors]") {
    std::vector<double> scores(400);
    std::ranges::iota(scores, 0);
    const auto deviation = [](double n) { return std::sqrt((2 * n + 1) / 12) / n; };
    CHECK_THAT(experiments::small_sample_auc(scores, scores, 14, numerics::Seed(1)),
               WithinAbs(0.5 + 0.7979 * deviation(14), 4 * 0.6 * deviation(14) / 20));
    const auto estimate = experiments::estimate_auc(scores, scores, numerics::Seed(2));
    CHECK(estimate.value == 0.5);
    CHECK_THAT(estimate.interval.high - 0.5, WithinRel(2.24 * deviation(400), 0.2));
}

} // namespace scalelaw::tests
