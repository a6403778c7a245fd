#pragma once

#include "numerics/core/cloud.hpp"
#include "numerics/persistence/barcode.hpp"

namespace scalelaw::numerics {

/// H0 and H1 of the Rips filtration of points in the plane, with the bars of sweep_barcode, in about n·log
/// n steps.
///
/// Each loop is born with an edge of the relative neighbourhood graph, and dies as one of that graph's faces
/// is filled (Clémot, Digne and Tierny, arXiv:2502.20215). Duality pairs the two.
Barcode planar_barcode(const Cloud& points, double threshold, std::size_t memory_limit);

} // namespace scalelaw::numerics
