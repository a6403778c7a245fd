#include "theory/contrast/extremal.hpp"

#include "numerics/core/errors.hpp"
#include "numerics/numbers/interval.hpp"

namespace scalelaw::theory {
namespace {

using numerics::enclose;
using numerics::Polynomial;

void require_extremal_problem(const Rational& s, long m) {
    if (std::min(s, 1 - s) <= 0 || m < 0) {
        throw numerics::InputError(
            "the extremal problem needs a scale between 0 and 1 and a degree of 0 or more");
    }
}

/// The u at which the Chebyshev argument is cos(π·turn), in a form that does not cancel near u = s.
Interval point_at_turn(const Rational& s, const Rational& turn) {
    return enclose(s) + enclose(1 - s) * numerics::power(sin(numerics::pi_interval() * enclose(turn / 2)), 2);
}

} // namespace

Polynomial extremal_polynomial(const Rational& s, int m) {
    require_extremal_problem(s, m);
    return numerics::compose(numerics::chebyshev_polynomials(m).back(), Polynomial{1 + s, -2} / (1 - s));
}

Interval extremal_value(const Rational& s, long m, const Rational& u) {
    require_extremal_problem(s, m);
    const Interval root = sqrt(enclose(abs(u - s) / (1 - s)));
    return u < s ? cosh(2 * m * asinh(root)) : cos(2 * m * asin(root));
}

std::vector<Interval> extremal_roots(const Rational& s, int m) {
    require_extremal_problem(s, m);
    std::vector<Interval> roots;
    roots.reserve(m);
    for (int j = 0; j < m; ++j) {
        roots.push_back(point_at_turn(s, Rational(2 * j + 1, 2 * m)));
    }
    return roots;
}

Alternation alternation(const Rational& s, int m) {
    require_extremal_problem(s, m);
    if (m == 0) {
        return {{enclose(s)}, {Interval(1)}};
    }
    // The barycentric weights of these points are equal but for the two ends, which have half.
    const Interval factor = sqrt(enclose(s)) * sinh(2 * m * asinh(sqrt(enclose(s / (1 - s))))) / m;
    Alternation result;
    for (int j = 0; j <= m; ++j) {
        result.points.push_back(point_at_turn(s, Rational(j, m)));
        result.weights.push_back(factor / result.points.back() / (j == 0 || j == m ? 2 : 1));
    }
    return result;
}

numerics::Truth equioscillates(const Polynomial& p, const Rational& s) {
    // With the denominators cleared, the products need no greatest common divisors.
    using Whole = boost::math::tools::polynomial<Integer>;
    const Integer common = numerics::common_denominator(p);
    std::vector<Integer> scaled(p.size());
    std::ranges::transform(p.data(), scaled.begin(), [&](const Rational& coefficient) {
        return numerator(coefficient) * (common / denominator(coefficient));
    });
    const Whole whole(std::move(scaled));
    const Whole slope = whole.prime();
    const Integer m = p.degree();
    return numerics::equal((Whole{common * common} - whole * whole) * Integer(m * m * denominator(s)),
                           Whole{-numerator(s), denominator(s)} * Whole{1, -1} * slope * slope);
}

} // namespace scalelaw::theory
