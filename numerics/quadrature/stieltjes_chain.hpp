#pragma once

#include "numerics/polynomials/polynomial.hpp"
#include "numerics/quadrature/gauss_rule.hpp"

#include <vector>

// A probability measure on [0, ∞), by the coefficients ζ₁, ζ₂, ... of its Stieltjes continued fraction
//     Σ m_k·z^k = 1/(1 - ζ₁z/(1 - ζ₂z/(1 - ...))).
// They are positive, or zero from some place on if the measure has finitely many atoms. The monic orthogonal
// polynomials obey p_(k+1) = (u - ζ_2k - ζ_(2k+1))·p_k - ζ_(2k-1)·ζ_2k·p_(k-1). Here chain[0] is ζ₁.

namespace scalelaw::numerics {

using StieltjesChain = std::vector<Rational>;

/// The chain of the moments m₀ > 0, m₁, ..., scaled to total mass 1: one coefficient for each after m₀.
/// Throws InputError with the reason if no positive measure on [0, ∞) has them.
StieltjesChain chain_of_moments(const std::vector<Rational>& moments);

/// The monic orthogonal polynomial of degree `count`, whose roots are the Gauss nodes.
/// Here and below the chain must have 2·count - 1 coefficients, all but the last positive.
Polynomial node_polynomial(const StieltjesChain& chain, int count);

/// The Gauss rule, certified, in O(count²) operations. Throws PrecisionTooLow if the precision cannot
/// separate the nodes. For the classical weights, classical_weight.hpp is far faster.
GaussRule gauss_rule(const StieltjesChain& chain, int count);

/// The number of Gauss nodes below x, for a chain of odd length in floating point. This is Sturm's count in
/// differential qd form (Fernando and Parlett 1994), which keeps its relative accuracy near zero.
template <class Number>
int count_nodes_below(const std::vector<Number>& chain, const Number& x) {
    int count = 0;
    Number shift = -x;
    for (std::size_t k = 0; k < chain.size(); k += 2) {
        Number pivot = chain[k] + shift;
        if (pivot == 0) {
            pivot = chain[k] * std::numeric_limits<Number>::epsilon();
        }
        count += pivot < 0 ? 1 : 0;
        if (k + 1 < chain.size()) {
            shift = chain[k + 1] * shift / pivot - x;
        }
    }
    return count;
}

} // namespace scalelaw::numerics
