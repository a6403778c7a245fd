#include "numerics/polynomials/polynomial.hpp"

namespace scalelaw::numerics {
namespace {

/// The family with p_0 = 1, p_1 = x and p_(k+1) = (1 + c_k)·x·p_k - c_k·p_(k-1), so that p_k(1) = 1.
std::vector<Polynomial> symmetric_family(int degree, Rational (*coefficient)(int)) {
    const Polynomial x{0, 1};
    std::vector<Polynomial> family = {Polynomial{1}, x};
    for (int k = 1; k < degree; ++k) {
        family.push_back(x * family[k] * (1 + coefficient(k)) - family[k - 1] * coefficient(k));
    }
    family.resize(degree + 1);
    return family;
}

} // namespace

Integer common_denominator(const Polynomial& p) {
    Integer common = 1;
    for (const Rational& coefficient : p.data()) {
        common = lcm(common, denominator(coefficient));
    }
    return common;
}

// Sums of fractions spend their time on common factors, so this works in whole numbers and divides once.
Polynomial compose(const Polynomial& outer, const Polynomial& inner) {
    const Integer outer_unit = common_denominator(outer);
    const Integer inner_unit = common_denominator(inner);
    const Polynomial whole_inner = inner * Rational(inner_unit);
    Polynomial result;
    Rational unit = outer_unit;
    for (std::size_t k = outer.size(); k-- > 0;) {
        unit *= inner_unit;
        result = result * whole_inner + Polynomial{outer[k] * unit};
    }
    return result / unit;
}

Rational integrate(const Polynomial& p, const std::vector<Rational>& moments) {
    Rational sum = 0;
    for (std::size_t k = 0; k < p.size(); ++k) {
        sum += p[k] * moments.at(k);
    }
    return sum;
}

Rational integrate(const Polynomial& p, const Rational& low, const Rational& high) {
    const Polynomial primitive = p.integrate();
    return primitive(high) - primitive(low);
}

std::vector<Polynomial> legendre_polynomials(int degree) {
    return symmetric_family(degree, [](int k) { return Rational(k, k + 1); });
}

std::vector<Polynomial> chebyshev_polynomials(int degree) {
    return symmetric_family(degree, [](int) { return Rational(1); });
}

std::vector<Rational> interpolatory_moments(const Polynomial& nodes, const std::vector<Rational>& moments,
                                            int order) {
    // The rule sends u^j·nodes(u) to zero, which gives each further moment from those before it.
    const std::size_t count = nodes.degree();
    std::vector<Rational> result;
    for (std::size_t k = 0; k <= static_cast<std::size_t>(order); ++k) {
        Rational rest = 0;
        for (std::size_t j = 0; k >= count && j < count; ++j) {
            rest += nodes[j] * result[k - count + j];
        }
        result.push_back(k < count ? moments.at(k) : -rest / nodes[count]);
    }
    return result;
}

} // namespace scalelaw::numerics
