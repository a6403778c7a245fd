#pragma once

#include <array>
#include <vector>

namespace scalelaw::theory {

struct Side {
    double low = 0;
    double high = 0;
};

/// What is left of [-1,1] on either side of a feature, in distances from it. A side may be a single point.
using Sides = std::array<Side, 2>;

/// degree + 1 distinct points, spread over the sides roughly by their equilibrium measure, with the two inner
/// ends among them. An extremal polynomial alternates near these. Needs degree >= 1.
std::vector<double> equilibrium_points(const Sides& sides, int degree);

} // namespace scalelaw::theory
