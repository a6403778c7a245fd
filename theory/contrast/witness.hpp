#pragma once

#include "numerics/numbers/types.hpp"

#include <vector>

// The two certificates of a worst-case degree: a polynomial that detects the feature, and a pair of measures
// that hide it from every lower degree.

namespace scalelaw::theory {

/// The highest degree for which they are written out.
inline constexpr int max_witness_degree = 2'000;

struct Atom {
    Interval position;
    Interval weight;
};

/// Two probability measures on [-1,1] with the same moments through `degree`.
struct HidingPair {
    int degree = 0;
    std::vector<Atom> with_feature;    ///< Its first atom is the feature.
    std::vector<Atom> without_feature; ///< No atom is nearer to the feature than the scale.
};

/// p(x) = Π (x - root)/(place - root), which is 1 at the feature's place and positive near it, and at most
/// `bound` in size elsewhere in [-1,1]. It detects any mass above 2·bound/(1 + bound).
struct TestPolynomial {
    std::vector<Interval> roots;
    Interval bound;
};

/// The pair from points whose Lagrange coefficients for `place` have the given sizes and signs.
HidingPair hiding_pair(int degree, const Rational& place, const std::vector<Atom>& signed_coefficients);

/// The optimal pair and polynomial for a feature within its scale of an end.
HidingPair end_pair(const Rational& scale, const Rational& place, int degree);
TestPolynomial end_test(const Rational& scale, const Rational& place, int degree);

/// The same at the centre of [-1,1]^d, in the coordinate t along its diagonal: x = (t, ..., t), t² = |x|²/d.
HidingPair centre_pair(const Rational& scale, int dimension, int degree);
TestPolynomial centre_test(const Rational& scale, int dimension, int degree);

} // namespace scalelaw::theory
