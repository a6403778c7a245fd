#pragma once

#include "numerics/geometry/delaunay.hpp"

namespace scalelaw::numerics {

inline double squared_distance(const PlanePoint& first, const PlanePoint& second) {
    const double x = first[0] - second[0];
    const double y = first[1] - second[1];
    return x * x + y * y;
}

/// The least squared length at which triangles on the corners of a closed walk fill it: over all its
/// triangulations, the least longest edge. Time and memory grow with the square of the corners. Throws
/// InputError past the limit of memory.
double filling_length(std::span<const PlanePoint> corners, std::size_t memory_limit);

} // namespace scalelaw::numerics
