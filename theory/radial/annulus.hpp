#pragma once

#include "numerics/numbers/evidence.hpp"
#include "numerics/polynomials/polynomial.hpp"

// The annulus whose radius is uniform on [a, 1] and whose kurtosis is that of the ball, in dimension 2 or
// more.

namespace scalelaw::theory {

/// E R⁴·(ball's E R²)² - (E R²)²·(ball's E R⁴), as a polynomial in a. The inner radius is its root in (0,1).
numerics::Polynomial annulus_polynomial(int dimension = 2);

/// That root, in closed form.
Interval annulus_inner_radius(int dimension = 2);

/// The dilation that also gives the annulus the unit ball's covariance.
Interval annulus_dilation(int dimension = 2);

/// E R^(2k) of the dilated annulus.
Interval dilated_annulus_moment(int k, int dimension = 2);

/// The first degree at which the dilated annulus and the ball differ. Lower ones are equal exactly.
numerics::Graded<int> annulus_separating_degree(int dimension = 2);

} // namespace scalelaw::theory
