#include "numerics/optimisation/nelder_mead.hpp"
#include "tests/support/catch.hpp"

namespace scalelaw::tests {

TEST_CASE("Nelder-Mead follows a curved valley, and stops at a face", "[nelder_mead]") {
    const auto valley = [](const std::vector<double>& p) {
        return 100 * std::pow(p[1] - p[0] * p[0], 2) + std::pow(p[0] - 0.7, 2);
    };
    const auto bottom = numerics::nelder_mead(valley, {0.1, 0.9}, 0.1, 1e-7);
    CHECK_THAT(bottom.position[0], WithinAbs(0.7, 1e-5));
    CHECK_THAT(bottom.position[1], WithinAbs(0.49, 1e-5));
    const auto slope = [](const std::vector<double>& p) { return -p[0]; };
    CHECK_THAT(numerics::nelder_mead(slope, {0.3}, 0.11, 1e-7).position[0], WithinAbs(1, 1e-6));
}

} // namespace scalelaw::tests
