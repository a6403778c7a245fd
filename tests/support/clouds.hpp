#pragma once

#include "numerics/core/cloud.hpp"

#include <cmath>
#include <numbers>

namespace scalelaw::tests {

inline numerics::Cloud regular_polygon(int corners, double radius = 1) {
    numerics::Cloud points(corners, 2);
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / corners;
        points.row(corner) << radius * std::cos(angle), radius * std::sin(angle);
    }
    return points;
}

} // namespace scalelaw::tests
