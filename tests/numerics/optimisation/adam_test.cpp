#include "numerics/optimisation/adam.hpp"
#include "tests/support/catch.hpp"

#include <cmath>

namespace scalelaw::tests {

using numerics::Cloud;
using numerics::minimise_by_adam;

TEST_CASE("Adam's first steps on x², worked by hand, and its limit", "[optimisation]") {
    const auto square = [](const Cloud& points, Cloud& gradient) {
        gradient += 2 * points;
        return points.squaredNorm();
    };
    const Cloud start = Cloud::Ones(1, 1);
    const auto after = [&](int steps) {
        return minimise_by_adam(start, square, {.steps = steps, .rate = 0.1, .epsilon = 0})(0, 0);
    };
    CHECK_THAT(after(1), WithinRel(0.9, 1e-12));
    const double mean = (0.9 * 2 + 1.8) / 1.9;
    const double mean_square = (0.999 * 4 + 1.8 * 1.8) / 1.999;
    CHECK_THAT(after(2), WithinRel(0.9 - 0.1 * mean / std::sqrt(mean_square), 1e-12));
    CHECK_THAT(after(500), WithinAbs(0, 1e-6));
}

TEST_CASE("Adam stops when the gradient is not finite", "[optimisation]") {
    const auto broken = [](const Cloud& /*points*/, Cloud& gradient) {
        gradient(0, 0) = std::nan("");
        return 0.0;
    };
    CHECK_THROWS_WITH(minimise_by_adam(Cloud::Ones(1, 1), broken, {.steps = 5}), mentions("step 1"));
}

} // namespace scalelaw::tests
