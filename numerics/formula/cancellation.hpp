#pragma once

#include "numerics/formula/cells.hpp"

namespace scalelaw::numerics {

/// The digits that an evaluation loses, relative to the formula's largest value, from enclosures at several
/// points. Throws InputError if that is over 600.
int digits_lost_in(const FormulaOnRange& range);

} // namespace scalelaw::numerics
