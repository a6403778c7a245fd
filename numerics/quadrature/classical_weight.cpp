#include "numerics/quadrature/classical_weight.hpp"

#include "numerics/numbers/interval.hpp"
#include "numerics/numbers/precision.hpp"
#include "numerics/parallel/parallel.hpp"
#include "numerics/quadrature/root_guesses.hpp"
#include "numerics/quadrature/root_march.hpp"

#include <fmt/format.h>

namespace scalelaw::numerics {
namespace {

constexpr int digits_lost_in_products = 6;

void require_classical(const ClassicalWeight& weight, int count) {
    constexpr int limit = 1'000'000;
    const Rational b = weight.b.value_or(0);
    if (std::min(weight.a, b) <= -1 || std::max(weight.a, b) > limit ||
        lcm(denominator(weight.a), denominator(b)) > limit) {
        throw InputError("the exponents of a Jacobi or Laguerre weight must exceed -1, and they and their "
                         "common denominator must be at most 1000000");
    }
    if (count < 1 || count > max_classical_nodes) {
        throw InputError(fmt::format("a Gauss rule has 1 to {} nodes, not {}", max_classical_nodes, count));
    }
}

/// start·(start + 1)···(start + count - 1)
Interval rising(const Rational& start, int count) {
    const auto top = numerator(start).convert_to<long>();
    const auto bottom = denominator(start).convert_to<long>();
    Integer block = 1;
    Interval product = 1;
    for (int k = 0; k < count; ++k) {
        block *= top + k * bottom;
        if (k % 16 == 15 || k == count - 1) {
            mpfi_mul_z(product.backend().data(), product.backend().data(), block.backend().data());
            block = 1;
        }
    }
    return product / power(Interval(bottom), count);
}

/// The `wanted` smallest nodes of the rule. A weight is constant/(σ·y'²), for y scaled to y(0) = 1.
GaussRule leading_nodes(const ClassicalWeight& weight, int count, int wanted) {
    if (wanted == 0) {
        return {};
    }
    Interval constant = rising(1, count) / rising(weight.a + 1, count);
    if (weight.b) {
        constant *= rising(*weight.b + 1, count) / rising(weight.a + *weight.b + 2, count - 1);
    }
    const ClassicalEquation equation(weight, count);
    const double first = smallest_root(stieltjes_chain<double>(weight, 2 * count - 1));
    GaussRule rule;
    rule.nodes.reserve(wanted);
    rule.weights.reserve(wanted);
    const std::vector<double> guesses = guess_roots(equation, first, wanted);
    march_roots(equation, guesses, fixed_point_bits(equation, guesses), [&](Interval root, Interval slope) {
        slope *= slope;
        slope *= root;
        if (weight.b) {
            slope *= 1 - root;
        }
        rule.weights.push_back(constant / slope);
        rule.nodes.push_back(std::move(root));
    });
    return rule;
}

/// Each half of [0,1] is marched from its own end, where the nodes crowd.
GaussRule jacobi_rule(const Rational& a, const Rational& b, int count) {
    const bool symmetric = a == b;
    const int on_left =
        symmetric ? (count + 1) / 2 : count_nodes_below(stieltjes_chain<double>({a, b}, 2 * count - 1), 0.5);
    auto halves = parallel_map(symmetric ? 1 : 2, [&](std::size_t side) {
        return side == 0 ? leading_nodes({a, b}, count, on_left)
                         : leading_nodes({b, a}, count, count - on_left);
    });
    GaussRule& rule = halves.front();
    rule.nodes.reserve(count);
    rule.weights.reserve(count);
    for (int i = count - on_left - 1; i >= 0; --i) {
        rule.nodes.push_back(1 - halves.back().nodes[i]);
        rule.weights.push_back(halves.back().weights[i]);
    }
    return std::move(rule);
}

} // namespace

template <class Number>
std::vector<Number> stieltjes_chain(const ClassicalWeight& weight, int length) {
    // Adding 1 before rounding keeps an exponent near -1 accurate.
    const auto a1 = static_cast<Number>(weight.a + 1);
    const auto b1 = static_cast<Number>(weight.b.value_or(0) + 1);
    std::vector<Number> chain;
    chain.reserve(length);
    for (int j = 1; j <= length; ++j) {
        const int k = j / 2;
        const Number laguerre = j % 2 == 0 ? Number(k) : Number(k + a1);
        if (!weight.b) {
            chain.push_back(laguerre);
        } else if (j == 1) {
            chain.push_back(a1 / (a1 + b1)); // The general form is 0/0 when a + b = -1.
        } else {
            const Number other = (k - 1) + (j % 2 == 0 ? b1 : Number(a1 + b1));
            chain.push_back(laguerre * other / (((j - 2) + a1 + b1) * ((j - 1) + a1 + b1)));
        }
    }
    return chain;
}

template std::vector<double> stieltjes_chain(const ClassicalWeight&, int);
template std::vector<Rational> stieltjes_chain(const ClassicalWeight&, int);

Interval squared_norm(const ClassicalWeight& weight, int count) {
    require_classical(weight, count);
    const WorkingPrecision precision(working_digits() + digits_lost_in_products);
    Interval norm = rising(1, count) * rising(weight.a + 1, count);
    if (weight.b) {
        const Rational sum = weight.a + *weight.b;
        norm *= rising(*weight.b + 1, count) / (rising(sum + count + 1, count) * rising(sum + 2, 2 * count));
    }
    return norm;
}

GaussRule gauss_rule(const ClassicalWeight& weight, int count) {
    require_classical(weight, count);
    const WorkingPrecision precision(working_digits() + digits_lost_in_products);
    GaussRule rule = weight.b ? jacobi_rule(weight.a, *weight.b, count) : leading_nodes(weight, count, count);
    rule.require_distinct_nodes();
    return rule;
}

} // namespace scalelaw::numerics
