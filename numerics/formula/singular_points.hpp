#pragma once

#include "numerics/formula/cells.hpp"

namespace scalelaw::numerics {

/// A place where a divisor, a radicand, the argument of abs or the like is zero.
struct SingularPoint {
    Real place;
    std::size_t step;
    double jump = 0; ///< Set by require_no_pole.
};

/// Every such place strictly inside the range, ascending, to `digits` decimals. Interval bisection misses
/// none. Throws InputError if the formula is undefined somewhere, or if the places cannot be told apart.
std::vector<SingularPoint> singular_points(const FormulaOnRange& range, int digits);

/// The same places, with the size of any jump. Throws InputError, with the cause and the place, at a pole.
std::vector<SingularPoint> require_no_pole(const FormulaOnRange& range);

} // namespace scalelaw::numerics
