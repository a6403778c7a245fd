#include "numerics/persistence/rips.hpp"
#include "numerics/random/stream.hpp"
#include "tests/support/catch.hpp"

#include <cmath>

namespace scalelaw::tests {

namespace {
using numerics::Cloud;

Cloud shaped(int shape, Eigen::Index count, numerics::RandomStream& random) {
    Cloud points = random.normal_cloud(count, 2);
    switch (shape) {
    case 0:
        return points;
    case 1:
        return (points * 3).array().round(); // Ties, copies and points on one circle.
    case 2:
        return points.rowwise().normalized();
    case 3:
        return Cloud(points.rowwise().normalized()) + 0.1 * random.normal_cloud(count, 2);
    case 4:
        return (points * 4).array().round().matrix() * Eigen::Matrix2d{{1, 0}, {0.5, std::sqrt(0.75)}};
    case 5:
        return points.array().cube().cube() * 1e150;
    case 6:
        return points * Eigen::Matrix2d{{1, 2}, {0, 0}};
    default:
        return (points * 3).array().round() * 0.1 + 1e6;
    }
}

} // namespace

TEST_CASE("a planar barcode is that of the general sweep, to the last bit", "[persistence]") {
    numerics::RandomStream random(numerics::Seed(17));
    for (int trial = 0; trial < 1200; ++trial) {
        const Cloud points =
            shaped(trial % 8, 1 + static_cast<Eigen::Index>(random.index(trial % 5 == 0 ? 300 : 40)), random);
        Cloud in_space = Cloud::Zero(points.rows(), 3);
        in_space.leftCols(2) = points;
        const numerics::RipsOptions options{1, trial % 3 == 0 ? random.uniform(0, 2) : numerics::never};
        CAPTURE(trial);
        CHECK(numerics::rips_barcode(points, options) == numerics::rips_barcode(in_space, options));
    }
}

TEST_CASE("a square lattice past the general limit of points has a loop in each cell", "[persistence]") {
    constexpr Eigen::Index side = 260;
    Cloud points(side * side, 2);
    for (Eigen::Index k = 0; k < points.rows(); ++k) {
        const Eigen::Index row = k / side;
        points.row(k) << static_cast<double>(row), static_cast<double>(k % side);
    }
    CHECK(numerics::rips_loops(points) == numerics::Diagram((side - 1) * (side - 1), {1, std::sqrt(2.0)}));
}

} // namespace scalelaw::tests
