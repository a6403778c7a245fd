#pragma once

#include "numerics/core/cloud.hpp"

#include <cstddef>
#include <vector>

// Euclidean distances, from differences of coordinates, so that nothing cancels far from the origin.

namespace scalelaw::numerics {

/// The distances of all pairs, in the order (1,0), (2,0), (2,1), (3,0), ...
std::vector<double> pairwise_distances(const Cloud& points);

/// Where the pair i > j stands in that order. `pair_index(n, 0)` is the number of pairs of n points.
constexpr std::size_t pair_index(std::size_t i, std::size_t j) {
    return i * (i - 1) / 2 + j;
}

/// The largest number of points that have at most so many pairs.
std::size_t points_of_pairs(std::size_t pairs);

/// Row i holds the distances from point i to its `count` nearest other points, ascending.
/// Throws InputError unless 1 ≤ count < n.
Cloud neighbour_distances(const Cloud& points, Eigen::Index count);

} // namespace scalelaw::numerics
