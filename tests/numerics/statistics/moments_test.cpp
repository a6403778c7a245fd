#include "numerics/random/stream.hpp"
#include "numerics/statistics/moments.hpp"
#include "tests/support/catch.hpp"

namespace scalelaw::tests {

using namespace numerics;

TEST_CASE("moments of a rectangle far from the origin", "[statistics]") {
    const Cloud corners = Cloud{{-1, -2}, {1, -2}, {1, 2}, {-1, 2}}.array() + 1e9;
    CHECK(mean_point(corners) == Eigen::RowVector2d(1e9, 1e9));
    CHECK(covariance(corners).isApprox(Eigen::MatrixXd{{4.0 / 3, 0}, {0, 16.0 / 3}}, 1e-15));
    // Every squared Mahalanobis radius is d(n - 1)/n.
    CHECK_THAT(mardia_kurtosis(corners), WithinRel(1.5 * 1.5, 1e-14));
}

TEST_CASE("kurtosis is affine invariant, and whitening gives the identity", "[statistics]") {
    RandomStream stream(Seed(1));
    const Cloud points = stream.normal_cloud(50, 3);
    const Cloud mapped = points.lazyProduct(Cloud{{2, 1, 0}, {0, 1, 3}, {1, 0, 1}}).array() + 7;
    CHECK_THAT(mardia_kurtosis(mapped), WithinRel(mardia_kurtosis(points), 1e-12));
    CHECK(covariance(whitened(mapped)).isIdentity(1e-12));
}

TEST_CASE("the symmetric root of a matrix", "[statistics]") {
    CHECK(symmetric_power(Eigen::MatrixXd{{5, 4}, {4, 5}}, 0.5).isApprox(Eigen::MatrixXd{{2, 1}, {1, 2}}));
}

TEST_CASE("degenerate clouds have no kurtosis", "[statistics]") {
    CHECK_THROWS_WITH(mardia_kurtosis(Cloud{{0, 0}, {1, 3}, {2, 6}}), mentions("singular"));
    CHECK_THROWS_WITH(covariance(Cloud{{1, 2}}), mentions("two points"));
}

} // namespace scalelaw::tests
