#include "numerics/random/stream.hpp"
#include "numerics/reduction/intrinsic_dimension.hpp"
#include "tests/support/catch.hpp"

namespace scalelaw::tests {

// The relative standard error is about 1.2/√n, or 0.027; the tolerance is four of them.
TEST_CASE("TwoNN finds the dimension of a sphere, with or without repeats", "[reduction]") {
    const int dimension = GENERATE(2, 4);
    numerics::Cloud points = numerics::Cloud::Zero(2500, 20);
    points.leftCols(dimension + 1) =
        numerics::RandomStream(numerics::Seed(1)).normal_cloud(2500, dimension + 1).rowwise().normalized();
    points.bottomRows(500) = points.topRows(500);
    CHECK_THAT(numerics::two_nn_dimension(points), WithinRel(dimension * 1.0, 0.11));
    CHECK_THROWS_WITH(numerics::two_nn_dimension(numerics::Cloud::Ones(9, 2)), mentions("three distinct"));
}

} // namespace scalelaw::tests
