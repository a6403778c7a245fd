#pragma once

#include "numerics/quadrature/classical_equation.hpp"

#include <functional>
#include <vector>

namespace scalelaw::numerics {

/// For each of the ascending guesses, encloses a root next to it of the equation's polynomial y, with
/// y(0) = 1, and the derivative there, and hands both to `found`. Throws PrecisionTooLow if it cannot.
///
/// It carries y from guess to guess by Taylor series (Glaser, Liu and Rokhlin 2007). The error bounds are
/// derived in docs/methods.md.
void march_roots(const ClassicalEquation& equation, const std::vector<double>& guesses,
                 const std::function<void(Interval root, Interval slope)>& found);

} // namespace scalelaw::numerics
