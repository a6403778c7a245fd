#pragma once

#include "numerics/polynomials/multivariate.hpp"

#include <functional>
#include <vector>

// Laws of X = R·U, with U uniform on the unit sphere and independent of the radius R.

namespace scalelaw::theory {

using numerics::Exponents;
using numerics::Moments;

/// k ↦ E R^(2k). Odd powers of R never matter, since U has no odd moments.
using RadialMoments = std::function<Rational(int k)>;

RadialMoments shell_radius(const Rational& squared_radius = 1);
RadialMoments ball_radius(int dimension, const Rational& squared_radius = 1);
RadialMoments gaussian_radius(int dimension);

/// The moments listed, from order 0.
RadialMoments tabulated_radius(std::vector<Rational> moments);

/// E R^(2k) for R uniform on [inner, 1], as a Rational, an Interval or a polynomial in `inner`.
template <class Number>
Number uniform_radius_moment(const Number& inner, int k) {
    Number sum = inner + 1;
    for (int j = 2; j <= 2 * k; ++j) {
        sum = sum * inner + 1;
    }
    return k == 0 ? Number{1} : Number(sum / (2 * k + 1));
}

/// The mean of a monomial's images under the reflections in the axes and the cyclic shifts of the
/// coordinates. These maps are orthogonal, so under every radial law it has the monomial's own mean.
numerics::Multivariate symmetrised(const Exponents& exponents);

/// E U^exponents, in as many dimensions as there are exponents.
Rational sphere_moment(const Exponents& exponents);

Moments radial_measure(int dimension, const RadialMoments& radius);

/// The uniform law on the vertices of a regular polygon in the unit circle, with one at (1, 0).
Moments polygon_measure(int vertices);

} // namespace scalelaw::theory
