#include "numerics/quadrature/stieltjes_chain.hpp"

#include "numerics/numbers/interval.hpp"
#include "numerics/numbers/precision.hpp"
#include "numerics/parallel/parallel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace scalelaw::numerics {
namespace {

[[noreturn]] void refuse_moments(const std::string& reason) {
    throw InputError("no positive measure has these moments: " + reason);
}

void require_nodes(const StieltjesChain& chain, int count) {
    if (count < 1 || chain.size() + 1 < 2 * static_cast<std::size_t>(count)) {
        throw InputError(fmt::format("{} nodes need {} moments, from order 0; there are {}", count, 2 * count,
                                     chain.size() + 1));
    }
    const auto end = chain.begin() + 2 * count - 2;
    if (const auto zero = std::find(chain.begin(), end, 0); zero != end) {
        throw InputError(fmt::format("these moments are those of a law on only {} point(s), fewer than {}",
                                     (zero - chain.begin()) / 2 + 1, count));
    }
}

/// p_0(u), ..., p_n(u) for a chain of length 2n - 1, in any ring that the chain's numbers act on.
template <class Number, class Value>
std::vector<Value> orthogonal_values(const std::vector<Number>& chain, const Value& u, const Value& one) {
    std::vector<Value> values = {one, u - one * chain[0]};
    for (std::size_t k = 1; 2 * k < chain.size(); ++k) {
        values.push_back((u - one * (chain[2 * k - 1] + chain[2 * k])) * values[k] -
                         values[k - 1] * (chain[2 * k - 2] * chain[2 * k - 1]));
    }
    return values;
}

/// The reciprocal of the Christoffel function: Σ p_k(u)²/‖p_k‖² over k < n.
template <class Number>
Number christoffel_sum(const std::vector<Number>& chain, const std::vector<Number>& values) {
    Number sum = 1;
    Number norm = 1;
    for (std::size_t k = 1; 2 * k < chain.size(); ++k) {
        norm *= chain[2 * k - 2] * chain[2 * k - 1];
        sum += values[k] * values[k] / norm;
    }
    return sum;
}

/// Newton's step for p_n/p_(n-1), whose derivative the Christoffel-Darboux identity gives.
Real newton_step(const std::vector<Real>& chain, const Real& u) {
    const std::vector<Real> values = orthogonal_values(chain, u, Real(1));
    const Real last_norm = std::accumulate(chain.begin(), chain.end() - 1, Real(1), std::multiplies<>());
    return values.back() * values[values.size() - 2] / (last_norm * christoffel_sum(chain, values));
}

/// Newton's method inside a bracket that Sturm counts keep around the node of this index.
Real locate_node(const std::vector<Real>& chain, int index, const Real& tolerance) {
    Real low = 0;
    Real high = 2 * std::accumulate(chain.begin(), chain.end(), Real(0));
    Real u = high / 2;
    for (int iteration = 0; iteration < 8 * working_digits() + 200; ++iteration) {
        const int below = count_nodes_below(chain, u);
        (below > index ? high : low) = u;
        const Real step = newton_step(chain, u);
        const bool heads_for_node = (below == index && step <= 0) || (below == index + 1 && step >= 0);
        if (high - low <= tolerance * u) {
            return u;
        }
        // Overshooting a converged step closes the bracket from the other side.
        const Real nudge = (below > index ? tolerance : -tolerance) * u / 2;
        const Real next = u - (abs(step) < abs(nudge) ? nudge : step);
        const bool trusted = heads_for_node && iteration % 4 != 3 && low < next && next < high;
        u = trusted ? next : Real((low + high) / 2);
    }
    throw PrecisionTooLow("a Gauss node is too small to be located");
}

Interval enclose_node(const std::vector<Interval>& chain, const Real& node, const Real& tolerance) {
    const Interval low = enclose(node * (1 - 2 * tolerance));
    const Interval high = enclose(node * (1 + 2 * tolerance));
    const auto value = [&](const Interval& u) { return orthogonal_values(chain, u, Interval(1)).back(); };
    if (!certainly_negative(value(low) * value(high))) {
        throw PrecisionTooLow("the node polynomial shows no change of sign at a Gauss node");
    }
    return span_of(low, high);
}

} // namespace

StieltjesChain chain_of_moments(const std::vector<Rational>& moments) {
    if (moments.empty() || moments[0] <= 0) {
        refuse_moments("the first, of order 0, is the total mass and must be positive");
    }
    // Viskovatov's scheme: each row is a power series with constant term 1, and ζ·z·next = row - previous.
    std::vector<Rational> previous(moments.size());
    previous[0] = 1;
    std::vector<Rational> row = moments;
    for (Rational& moment : row) {
        moment /= moments[0];
    }
    StieltjesChain chain;
    for (std::size_t order = 1; order < moments.size(); ++order) {
        std::vector<Rational> next(row.size() - 1);
        std::transform(row.begin() + 1, row.end(), previous.begin() + 1, next.begin(), std::minus<>());
        const Rational coefficient = next[0];
        if (coefficient < 0) {
            refuse_moments(
                fmt::format("that of order {} is too small for those before it (a Hankel determinant "
                            "is negative); if they were rounded, give more digits or fractions",
                            order));
        }
        if (coefficient == 0) {
            const auto misfit = std::ranges::find_if(next, [](const auto& x) { return x != 0; });
            if (misfit != next.end()) {
                refuse_moments(
                    fmt::format("those through order {} fix a law on {} point(s), and that of order "
                                "{} is not that law's",
                                order, (order + 1) / 2, order + (misfit - next.begin())));
            }
            break;
        }
        chain.push_back(coefficient);
        for (Rational& term : next) {
            term /= coefficient;
        }
        previous = std::exchange(row, std::move(next));
    }
    chain.resize(moments.size() - 1);
    return chain;
}

Polynomial node_polynomial(const StieltjesChain& chain, int count) {
    require_nodes(chain, count);
    const StieltjesChain used(chain.begin(), chain.begin() + 2 * count - 1);
    return orthogonal_values(used, Polynomial{0, 1}, Polynomial{1}).back();
}

GaussRule gauss_rule(const StieltjesChain& chain, int count) {
    require_nodes(chain, count);
    // A third of the digits is left for rounding in the recurrence, so more precision always helps.
    const WorkingPrecision precision(working_digits() * 3 / 2 + count);
    const Real tolerance = pow(Real(10), -(working_digits() * 2 / 3));
    std::vector<Real> rounded;
    std::vector<Interval> enclosed;
    for (int k = 0; k < 2 * count - 1; ++k) {
        rounded.push_back(to_real(chain[k]));
        enclosed.push_back(enclose(chain[k]));
    }
    GaussRule rule{std::vector<Interval>(count), std::vector<Interval>(count)};
    parallel_for(count, [&](std::size_t i) {
        const bool atom_at_zero = i == 0 && chain[2 * count - 2] == 0;
        if (!atom_at_zero) {
            rule.nodes[i] =
                enclose_node(enclosed, locate_node(rounded, static_cast<int>(i), tolerance), tolerance);
        }
        rule.weights[i] =
            1 / christoffel_sum(enclosed, orthogonal_values(enclosed, rule.nodes[i], Interval(1)));
    });
    rule.require_distinct_nodes();
    return rule;
}

} // namespace scalelaw::numerics
