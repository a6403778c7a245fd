#pragma once

#include "theory/contrast/site.hpp"

// The two certificates of a worst-case degree: a polynomial that detects the feature, and a pair of measures
// that hide it from every lower degree. Positions are those of Reduction::positions.

namespace scalelaw::theory {

/// The highest degree for which they are written out.
inline constexpr int max_witness_degree = 2'000;

/// On the sphere, its weight is spread evenly over the points at its angle from the place.
struct Atom {
    Interval position;
    Interval weight;
};

/// Two probability measures with the same moments through `degree`.
struct HidingPair {
    int degree = 0;
    std::vector<Atom> with_feature;
    std::vector<Atom> without_feature; ///< No atom is nearer to the feature's place than the scale.
    std::size_t feature_atoms = 1;     ///< So many of the first atoms of `with_feature` are the feature.
};

/// p(x) = Π (x - root)/(anchor - root), which is at least 1 on the feature and positive near it, and at most
/// `bound` in size beyond the scale. It detects any mass above 2·bound/(1 + bound).
struct TestPolynomial {
    std::vector<Interval> roots;
    Interval bound;
    Interval anchor;
};

/// The pair from points whose Lagrange coefficients, averaged over the feature's positions, have the given
/// sizes and signs.
HidingPair hiding_pair(int degree, const std::vector<Interval>& feature,
                       const std::vector<Atom>& signed_coefficients);

/// The optimal pair and polynomial of at least, and of at most, that degree, where has_closed_form.
HidingPair optimal_pair(const Rational& scale, const Site& site, int degree);
TestPolynomial optimal_test(const Rational& scale, const Site& site, int degree);

} // namespace scalelaw::theory
