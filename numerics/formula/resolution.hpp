#pragma once

#include "numerics/formula/cells.hpp"

// What it takes to sample a formula faithfully.

namespace scalelaw::numerics {

/// The digits that an evaluation loses, relative to the formula's largest value, from enclosures at several
/// points. Throws InputError if that is over 600.
int digits_lost_in(const FormulaOnRange& range);

/// A spacing of samples, at most 1, that misses no feature. Cells are halved until no step varies over one by
/// more than a quarter of its whole range, so a narrow spike is found however low it is in the final result.
double finest_detail_of(const FormulaOnRange& range, int lost_digits = 0);

} // namespace scalelaw::numerics
