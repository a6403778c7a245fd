#pragma once

#include "numerics/quadrature/stieltjes_chain.hpp"

#include <optional>

namespace scalelaw::numerics {

inline constexpr int max_classical_nodes = 100'000;

/// Jacobi's probability density ∝ u^a·(1-u)^b on [0,1], or without b Laguerre's, ∝ u^a·e^(-u) on [0, ∞).
/// The usual Jacobi weight (1-x)^α·(1+x)^β on [-1,1] has a = β, b = α and x = 2u - 1.
/// The exponents exceed -1 and are at most 10^6, as is their common denominator.
struct ClassicalWeight {
    Rational a;
    std::optional<Rational> b;
};

/// The first `length` coefficients, as Rational or double.
template <class Number>
std::vector<Number> stieltjes_chain(const ClassicalWeight& weight, int length);

/// The mean square of the monic orthogonal polynomial of degree `count`. It is also the amount by which
/// the Gauss rule of that many nodes falls short on u^(2·count).
Interval squared_norm(const ClassicalWeight& weight, int count);

/// The Gauss rule, certified, to about the working precision relative to each value, in O(count) operations.
GaussRule gauss_rule(const ClassicalWeight& weight, int count);

} // namespace scalelaw::numerics
