#include "tests/support/catch.hpp"
#include "theory/contrast/root_product.hpp"

#include <cmath>

namespace scalelaw::tests {

TEST_CASE("the tangent bound holds even from a point that is not the peak", "[contrast]") {
    // (1 - d)(1 - d/3) has its peak between the roots at d = 2, of size 1/3.
    const Eigen::ArrayXd roots = Eigen::Array2d(1, 3);
    CHECK_THAT(theory::peak_between(roots, 1, 3, 1.1), WithinAbs(2, 1e-12));
    CHECK(theory::peak_between(roots, 1, 1.5, 1.1) == 1.5);
    for (const double near_peak : {1.8, 2.0, 2.1}) {
        CHECK(theory::bound_between(roots, 1, 3, near_peak).log() > std::log(1.0 / 3));
    }
    CHECK_THAT(theory::bound_between(roots, 1, 3, 2).log(), WithinAbs(std::log(1.0 / 3), 1e-13));
}

} // namespace scalelaw::tests
