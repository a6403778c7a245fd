#pragma once

#include "numerics/numbers/types.hpp"

// The scale law for a point mass at the centre of [-1,1], or of the unit ball in any dimension.
// Scales and masses lie strictly between 0 and 1; anything else throws InputError.

namespace scalelaw::theory {

void require_scale(const Rational& scale);
void require_mass(const Rational& mass);

/// The largest p(0) over polynomials of that degree with |p| <= 1 on scale <= |x| <= 1:
/// cosh(2m·artanh scale), m = floor(degree / 2).
Interval contrast(const Rational& scale, long degree);

/// The largest mass at 0 that moments through that degree cannot tell from an empty (-scale, scale):
/// 2 / (1 + contrast).
Interval hidden_mass(const Rational& scale, long degree);

/// The same two quantities as fractions. They depend only on the square of the scale.
Rational exact_contrast(const Rational& squared_scale, long degree);
Rational exact_hidden_mass(const Rational& squared_scale, long degree);

/// The least degree whose hidden mass is below `mass`. A mass on a threshold is decided exactly.
Integer worst_case_degree(const Rational& scale, const Rational& mass);

/// The least m with sech²(m·artanh √s) below the mass: the same in a variable u with the gap 0 < u < s < 1.
Integer least_detecting_power(const Rational& s, const Rational& mass);

/// The paper's lower bound log(1/mass) / (2·scale).
Interval paper_bound(const Rational& scale, const Rational& mass);

/// A degree at which a Gaussian test function detects a point mass: ceil(2·log(4/mass) / arsinh scale).
Integer gaussian_bound(const Rational& scale, const Rational& mass);

} // namespace scalelaw::theory
