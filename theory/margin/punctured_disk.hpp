#pragma once

#include "numerics/numbers/evidence.hpp"
#include "theory/radial/radial_law.hpp"

namespace scalelaw::theory {

/// A plane radial law that fills the unit disk but for one small hole, and has the disk's moments.
struct PuncturedDisk {
    Rational squared_hole_radius;
    RadialMoments radius;
    numerics::Truth positive; ///< Whether its density is shown to be nowhere negative.
};

/// With the disk's moments through degree 2·order + 1, and a hole of radius 1/(2·order + 2).
PuncturedDisk punctured_disk(int order);

} // namespace scalelaw::theory
