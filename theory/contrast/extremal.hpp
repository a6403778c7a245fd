#pragma once

#include "numerics/numbers/evidence.hpp"
#include "numerics/polynomials/polynomial.hpp"

#include <vector>

// The closed-form solution of the extremal problem on s <= u <= 1 with the peak at u = 0. At the centre of
// the domain u = x², s is the squared scale, and m is half the degree. Needs 0 < s < 1 and m >= 0.

namespace scalelaw::theory {

/// T_m((1 + s - 2u)/(1 - s)), as a polynomial in u.
numerics::Polynomial extremal_polynomial(const Rational& s, int m);

/// Its value at one point, in [0,1].
Interval extremal_value(const Rational& s, long m, const Rational& u);

/// Its m roots, ascending.
std::vector<Interval> extremal_roots(const Rational& s, int m);

/// The m + 1 points, ascending, where it is +1, -1, +1, ... in turn, and the absolute values of their
/// Lagrange coefficients for the point 0. Any polynomial of degree m has p(0) = Σ ±weight·p(point).
struct Alternation {
    std::vector<Interval> points;
    std::vector<Interval> weights;
};

Alternation alternation(const Rational& s, int m);

/// Whether p satisfies m²(1 - p²) = (u - s)(1 - u)·p'² identically, where m is its degree. This is the exact
/// certificate of equioscillation: it gives |p| <= 1 on [s,1], with equality at both ends and at every
/// critical point.
numerics::Truth equioscillates(const numerics::Polynomial& p, const Rational& s);

} // namespace scalelaw::theory
