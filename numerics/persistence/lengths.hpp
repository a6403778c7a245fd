#pragma once

#include <cstddef>

namespace scalelaw::numerics {

/// A tile holds so many consecutive points: the first coordinate of each, then the second, and so on.
inline constexpr std::size_t tile_points = 8;

/// The vertices first, ..., last - 1.
struct VertexRange {
    std::size_t first;
    std::size_t last;

    std::size_t size() const { return last - first; }
};

struct Tiles {
    const double* coordinates;
    std::size_t dimension;
    double unit; ///< Of the coordinates.
};

/// Writes the distances between two ranges of points, row by row. The columns are whole tiles. Squares are
/// added in the order of the coordinates, so every instruction set gives the same bits.
void tile_lengths(const Tiles& tiles, VertexRange rows, VertexRange columns, double* lengths);

} // namespace scalelaw::numerics
