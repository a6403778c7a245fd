#include "theory/margin/trapezoid.hpp"

#include "numerics/numbers/interval.hpp"
#include "numerics/numbers/precision.hpp"
#include "theory/contrast/law.hpp"

namespace scalelaw::theory {

Interval trapezoid_error_bound(const Rational& scale, const Rational& centre, int degree) {
    using numerics::enclose;
    require_scale(scale);
    if (degree < 1) {
        throw numerics::InputError("the degree must be 1 or more");
    }
    // The trapezoid is Σ ±|x - kink|/scale, and for k >= 2 the k-th Chebyshev coefficient of |x - cos θ| is
    // (2/πk)·[sin((k-1)θ)/(k-1) - sin((k+1)θ)/(k+1)].
    const numerics::WorkingPrecision precision(20);
    const int summed = 8 * degree;
    std::vector<Interval> waves(summed + 2);
    for (const int half_scales : {-2, -1, 1, 2}) {
        const Rational kink = centre + scale * half_scales / 2;
        if (abs(kink) < 1) {
            const Interval angle = acos(enclose(kink));
            for (int k = degree; k <= summed + 1; ++k) {
                waves[k] += sin(angle * k) / (std::abs(half_scales) == 2 ? k : -k);
            }
        }
    }
    // Past the terms summed, each of four kinks gives at most Σ 2/(k² - 1) < 2/summed.
    Interval sum = enclose(Rational(8, summed));
    for (int k = degree + 1; k <= summed; ++k) {
        sum += abs(waves[k - 1] - waves[k + 1]) / k;
    }
    return 2 * sum / (numerics::pi_interval() * enclose(scale));
}

Integer margin_degree(const Rational& scale, const Rational& mass) {
    require_scale(scale);
    require_mass(mass);
    return numerics::with_enough_precision(20, [&] {
        return numerics::decide_ceiling(4 * numerics::pi_interval() / numerics::enclose(3 * scale * mass));
    });
}

} // namespace scalelaw::theory
