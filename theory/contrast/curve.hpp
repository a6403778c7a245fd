#pragma once

#include "numerics/numbers/evidence.hpp"
#include "numerics/polynomials/polynomial.hpp"

#include <vector>

// The curve (cos θ, sin θ, height·cos(waves·θ)), which is as near to the unit circle as one likes.

namespace scalelaw::theory {

struct WavyCircle {
    Rational height;
    int waves = 1;
};

/// A polynomial in the curve's first and third coordinates: the sum of parts[j](x)·z^j.
struct CurvePolynomial {
    std::vector<numerics::Polynomial> parts;

    int degree() const;
    Rational largest_coefficient() const;

    /// Its restriction to the curve, as a polynomial in cos θ.
    numerics::Polynomial on(const WavyCircle& curve) const;
};

/// A polynomial that is p(cos θ) on the curve, of degree below waves + deg p / waves.
CurvePolynomial folded_onto(const WavyCircle& curve, numerics::Polynomial p);

/// Every point of the curve at the scale or further from that at θ = 0 has (1 - cos θ)/2 at least this.
Rational gap_on(const WavyCircle& curve, const Rational& scale);

} // namespace scalelaw::theory
