#pragma once

#include "numerics/quadrature/classical_equation.hpp"

#include <functional>
#include <vector>

namespace scalelaw::numerics {

// To march is to carry a solution of a differential equation from one root to the next.

/// The working precision, and room for the error bounds: they grow like a power of the degree, and by a
/// few bits for each e-fold of damping within one step.
long fixed_point_bits(const ClassicalEquation& equation, const std::vector<double>& guesses);

/// For each of the ascending guesses, encloses a root next to it of the equation's polynomial y, with
/// y(0) = 1, and the derivative there, and hands both to `found`. Throws PrecisionTooLow if it cannot.
///
/// It carries y from guess to guess by Taylor series (Glaser, Liu and Rokhlin 2007). The error bounds are
/// derived in docs/methods.md.
void march_roots(const ClassicalEquation& equation, const std::vector<double>& guesses, long bits,
                 const std::function<void(Interval root, Interval slope)>& found);

} // namespace scalelaw::numerics
