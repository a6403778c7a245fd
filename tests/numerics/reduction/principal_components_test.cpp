#include "numerics/random/stream.hpp"
#include "numerics/reduction/principal_components.hpp"
#include "tests/support/catch.hpp"

#include <cmath>
#include <numbers>

namespace scalelaw::tests {

using numerics::Cloud;

// Cosines on midpoints are orthogonal and sum to 0, so the cloud is its own singular value decomposition.
TEST_CASE("principal components recover a known decomposition", "[reduction]") {
    const auto [rows, columns] = GENERATE(std::pair{120, 90}, std::pair{12, 300}, std::pair{50, 6});
    const double unit = GENERATE(1.0, 1e-200);
    const auto wave = [](int order, int place, int count) {
        return std::sqrt(2.0 / count) * std::cos(std::numbers::pi * order * (place + 0.5) / count);
    };
    const int rank = std::min(rows, columns) - 1;
    Cloud points = Cloud::Constant(rows, columns, 5);
    double total = 0;
    for (int order = 1; order <= rank; ++order) {
        total += 1.0 / order;
        for (int entry = 0; entry < rows * columns; ++entry) {
            points(entry) +=
                wave(order, entry / columns, rows) * wave(order, entry % columns, columns) / std::sqrt(order);
        }
    }
    points *= unit;
    const numerics::PrincipalComponents components(points, 4);
    const Cloud coordinates = components.project(points) / unit;
    for (int axis = 0; axis < 4; ++axis) {
        CHECK_THAT(components.shares()(axis), WithinRel(1 / ((axis + 1) * total), 1e-9));
        CHECK_THAT(std::abs(coordinates(0, axis)),
                   WithinRel(wave(axis + 1, 0, rows) / std::sqrt(axis + 1), 1e-7));
    }
}

TEST_CASE("principal components of degenerate clouds are finite", "[reduction]") {
    const Cloud same = Cloud::Ones(5, 40);
    CHECK(numerics::PrincipalComponents(same, 3).project(same).isZero());
    const Cloud simplex = Cloud::Identity(40, 40);
    CHECK(numerics::PrincipalComponents(simplex, 5).shares().isConstant(1.0 / 39, 1e-9));
    CHECK_THROWS_WITH(numerics::PrincipalComponents(same, 41), mentions("41 principal axes"));
}

} // namespace scalelaw::tests
