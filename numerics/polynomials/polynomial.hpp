#pragma once

#include "numerics/numbers/types.hpp"

#include <boost/math/tools/polynomial.hpp>

#include <vector>

namespace scalelaw::numerics {

/// In one variable, with exact coefficients from the constant term up.
using Polynomial = boost::math::tools::polynomial<Rational>;

/// The least one, of all the coefficients.
Integer common_denominator(const Polynomial& p);

Polynomial compose(const Polynomial& outer, const Polynomial& inner);

/// The integral of p against a measure with these moments, of which there must be enough.
Rational integrate(const Polynomial& p, const std::vector<Rational>& moments);

/// The integral of p from `low` to `high`.
Rational integrate(const Polynomial& p, const Rational& low, const Rational& high);

/// P_0, ..., P_degree and T_0, ..., T_degree.
std::vector<Polynomial> legendre_polynomials(int degree);
std::vector<Polynomial> chebyshev_polynomials(int degree);

/// The moments 0..order of the rule that has the roots of `nodes` for nodes and integrates lower degrees as
/// the measure does. Exact: u^k is reduced modulo `nodes`, so only the first deg(nodes) moments are read.
std::vector<Rational> interpolatory_moments(const Polynomial& nodes, const std::vector<Rational>& moments,
                                            int order);

} // namespace scalelaw::numerics
