#pragma once

#include "theory/contrast/witness.hpp"

#include <vector>

// The extremal problem for a feature at any place in [-1,1] that leaves room on both sides: the largest
// p(place) over polynomials with |p| <= 1 wherever |x - place| >= scale. Solved by Remez's exchange, in
// O(degree²). One polynomial is extremal for every point of the gap, and is least at an edge of the feature.

namespace scalelaw::theory {

inline constexpr int max_exchange_degree = 10'000;

struct Exchange {
    Rational scale;
    Site site;
    Rational edge; ///< The distance from the place, in scales, of the feature's edge with the lower contrast.

    /// degree + 1 distances from the place, in scales. Their Lagrange coefficients bound the contrast from
    /// above.
    std::vector<double> reference;

    /// Distances of the roots of a polynomial that bounds it from below.
    std::vector<double> roots;

    /// Between those two certificates, with all rounding accounted for: about 9 digits.
    Interval contrast;

    HidingPair pair() const;
    TestPolynomial test() const;
};

/// Throws InputError past the limit of degree or for a scale below 1e-12, and AccuracyError if the two
/// certificates do not meet.
Exchange solve_exchange(const Rational& scale, const Site& site, int degree);

} // namespace scalelaw::theory
