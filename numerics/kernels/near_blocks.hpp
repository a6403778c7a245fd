#pragma once

#include "numerics/core/cloud.hpp"

#include <cstdint>
#include <vector>

// An approximate neighbour graph, between the blocks in which PackedPoints holds a cloud.

namespace scalelaw::numerics {

/// An order of the points in which each block of 32 is compact: that of a tree of median splits.
std::vector<std::size_t> compact_order(const Cloud& points);

/// For each block of points in such an order, ascending: the `count` blocks whose means are nearest to its
/// own, itself among them, and those that have it among theirs. So the relation is symmetric.
std::vector<std::vector<std::uint32_t>> near_blocks(const Cloud& points, std::size_t count);

} // namespace scalelaw::numerics
