#pragma once

#include "theory/radial/radial_law.hpp"

// Shapes made of radial pieces.

namespace scalelaw::theory {

/// A plane profile, centred at distance `major_radius` from the third axis and turned about it.
Moments revolved(const Moments& profile, const Rational& major_radius);

/// A standard normal plane with `mass` moved to a feature centred at (distance, 0).
Moments plane_with_feature(const Moments& feature, const Rational& distance, const Rational& mass);

/// ‖m(first) - m(second)‖ / ‖m(second)‖ over the moments of degree 1..degree, with lengths in that unit.
Interval relative_discrepancy(const Moments& first, const Moments& second, int degree, const Rational& unit);

} // namespace scalelaw::theory
