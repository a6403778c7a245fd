#pragma once

#include "numerics/formula/cells.hpp"

namespace scalelaw::numerics {

/// A place where a divisor, a radicand, the argument of abs or the like is zero.
struct SingularPoint {
    Real place;
    std::size_t step;
};

/// Every such place strictly inside the range, ascending, to `digits` decimals. Interval bisection misses
/// none. Throws InputError if the formula is undefined somewhere, or if the places cannot be told apart.
std::vector<SingularPoint> singular_points(const FormulaOnRange& range, int digits, int lost_digits = 0);

/// The same places. Throws InputError, with the cause and the place, if the formula has a jump or a pole at
/// one.
std::vector<SingularPoint> require_continuous(const FormulaOnRange& range, int lost_digits = 0);

} // namespace scalelaw::numerics
