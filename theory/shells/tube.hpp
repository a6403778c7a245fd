#pragma once

#include "theory/radial/radial_law.hpp"

namespace scalelaw::theory {

/// In R³: uniform along the first axis over that length, with a disk of that squared radius across it.
Moments solid_tube(const Rational& length, const Rational& squared_radius);

/// The tube's axis replaced by its Gauss nodes, and its disk by `shells` Gauss shells. Exact through
/// `degree`.
Moments loops_along_tube(const Rational& length, const Rational& squared_radius, int loops, int shells,
                         int degree);

} // namespace scalelaw::theory
