#include "theory/margin/plateau.hpp"

#include "numerics/core/errors.hpp"
#include "numerics/numbers/interval.hpp"
#include "numerics/transforms/cosine_range.hpp"
#include "theory/contrast/law.hpp"

#include <cmath>
#include <numbers>

namespace scalelaw::theory {

using numerics::enclose;

long plateau_degree(const Rational& scale, const Rational& mass) {
    require_scale(scale);
    require_mass(mass);
    return numerics::decide_ceiling((5 * log(enclose(27 / mass)) + 9) / enclose(scale)).convert_to<long>();
}

numerics::Truth Plateau::separates(const Rational& mass) const {
    return numerics::less(enclose(mass / 2) * greatest + enclose(1 - mass / 2) * greatest_outside,
                          enclose(2 * mass) * least_inside);
}

Plateau plateau(const Rational& scale, const Rational& mass) {
    require_scale(scale);
    constexpr double pi = std::numbers::pi;
    const double epsilon = numerics::to_double(scale);
    const double f = numerics::to_double(mass);
    if (f < 1e-12 || f > 0.5) {
        throw numerics::InputError("a plateau is built for masses from 1e-12 to 1/2");
    }
    // The distance is sin(φ/2). The kernel is Fejér's times 1 + a Chebyshev polynomial, which is at most 2
    // beyond `delta`.
    const double delta = epsilon / 2;
    const double s = std::pow(std::sin(delta / 2), 2);
    const double fejer = std::ceil(2 / delta);
    const double chebyshev = std::ceil(2.35 * std::log(27 / f) / epsilon);
    const auto kernel = [&](double angle) {
        const double u = std::pow(std::sin(angle / 2), 2);
        const double root = std::sqrt(std::abs(u - s) / (1 - s));
        return std::pow(std::sin(fejer * angle / 2), 2) / u *
               (1 + (u < s ? std::cosh(2 * chebyshev * std::asinh(root))
                           : std::cos(2 * chebyshev * std::asin(root))));
    };

    const auto count = static_cast<std::size_t>(fejer + chebyshev);
    std::vector<double> cosines(count);
    for (std::size_t node = 0; node < count; ++node) {
        const double angle = pi * (node + 0.5) / count;
        const double value = kernel(angle);
        for (std::size_t k = 0; k < count; ++k) {
            cosines[k] += value * std::cos(k * angle);
        }
    }
    // Its convolution with the indicator of the angles up to `edge`.
    const double edge = std::asin(epsilon) + std::asin(epsilon / 2);
    std::vector<Real> coefficients(count, Real(edge / pi));
    for (std::size_t k = 1; k < count; ++k) {
        coefficients[k] = 2 * std::sin(k * edge) / (pi * k) * cosines[k] / cosines[0];
    }

    const numerics::CosineRange range(coefficients, f / 100);
    const auto turn = [](const Rational& distance) {
        return 2 * asin(enclose(distance)) / numerics::pi_interval();
    };
    const Interval floor = range.lower_bound({0, 1});
    return {2 * (static_cast<long>(count) - 1),
            range.lower_bound({0, std::nextafter(numerics::to_double(turn(scale / 2)), 1.0)}) - floor,
            range.upper_bound({0, 1}) - floor,
            range.upper_bound({std::nextafter(numerics::to_double(turn(scale)), 0.0), 1}) - floor};
}

} // namespace scalelaw::theory
