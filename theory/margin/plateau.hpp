#pragma once

#include "numerics/numbers/evidence.hpp"

// The repaired Theorem 2 in every dimension, with log(1/mass) in the place of 1/mass. Lengths are in units of
// a radius within which the whole domain lies from the net's point. The proof is in docs/findings.md.

namespace scalelaw::theory {

/// ⌈(5·log(27/mass) + 9)/scale⌉, for a mass of at most 1/2.
long plateau_degree(const Rational& scale, const Rational& mass);

/// Bounds on a polynomial p >= 0 in the squared distance from a point.
struct Plateau {
    long degree = 0;       ///< In the coordinates.
    Interval least_inside; ///< Within half the scale.
    Interval greatest;
    Interval greatest_outside; ///< At the scale and beyond.

    /// Whether a measure with 2·mass within half the scale must give p a larger mean than any with at most
    /// mass/2 within the scale.
    numerics::Truth separates(const Rational& mass) const;
};

/// The polynomial of the proof, built in double precision, with certified bounds. The mass must be 1e-12 or
/// more.
Plateau plateau(const Rational& scale, const Rational& mass);

} // namespace scalelaw::theory
