#pragma once

#include "numerics/numbers/types.hpp"

namespace scalelaw::theory {

/// An upper bound on how far the trapezoid that is 1 within scale/2 of `centre` and 0 beyond `scale` lies
/// from its Chebyshev series cut at that degree, anywhere in [-1,1]. Needs degree >= 1.
Interval trapezoid_error_bound(const Rational& scale, const Rational& centre, int degree);

/// The degree from which the repaired Theorem 2 holds in one dimension: ceil(4π/(3·scale·mass)).
Integer margin_degree(const Rational& scale, const Rational& mass);

} // namespace scalelaw::theory
