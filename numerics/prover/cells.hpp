#pragma once

#include "numerics/prover/expansion.hpp"

// The search's choices. A bad one can cost time, but not truth: `split` returns a partition whatever the
// point.

namespace scalelaw::numerics {

/// An open cell as the cell below a point inside it, that point, and the cell above.
std::array<Cell, 3> split(const Cell& cell);

/// The sets of anchors that are worth trying on a box, the likeliest first. None if a cell has no anchor.
std::vector<std::vector<Anchor>> anchors_for(const Box& box);

} // namespace scalelaw::numerics
