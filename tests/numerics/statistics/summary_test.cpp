#include "numerics/statistics/summary.hpp"
#include "tests/support/catch.hpp"

#include <cmath>

namespace scalelaw::tests {

using namespace numerics;

TEST_CASE("a summary worked by hand", "[statistics]") {
    const SampleSummary sample = summarise(std::vector<double>{0, 0, 0, 4});
    CHECK(sample.mean == 1);
    CHECK(sample.deviation == 2);
    CHECK(sample.skewness == 2);
    CHECK(summarise(std::vector<double>(7, 0.1)).deviation == 0);
    CHECK_THROWS_WITH(summarise(std::vector<double>{1, std::nan("")}), mentions("not finite"));
}

TEST_CASE("quantiles interpolate", "[statistics]") {
    CHECK(median({4, 1, 3, 2}) == 2.5);
    CHECK(quantile({4, 1, 3, 2}, 0.25) == 1.75);
    CHECK(quantile({4, 1, 3, 2}, 1) == 4);
    CHECK(median({5}) == 5);
    CHECK_THROWS_WITH(median({}), mentions("1 or more"));
}

TEST_CASE("the AUC counts ties as half", "[statistics]") {
    const std::vector<double> low{1, 2, 3};
    const std::vector<double> high{2, 4};
    CHECK(auc(low, high) == 4.5 / 6);
    CHECK(auc(high, low) == 1.5 / 6);
    CHECK(two_sided_auc(high, low) == 4.5 / 6);
    CHECK(auc(low, low) == 0.5);
}

} // namespace scalelaw::tests
