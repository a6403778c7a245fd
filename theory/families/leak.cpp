#include "theory/families/leak.hpp"

#include "numerics/numbers/precision.hpp"
#include "theory/families/degree.hpp"
#include "theory/families/sampled_spectrum.hpp"

#include <boost/math/quadrature/gauss_kronrod.hpp>
#include <fmt/format.h>

namespace scalelaw::theory {
namespace {

constexpr double leak_tolerance = 1e-8;

template <class T>
Leak integrated_leak(const TestFunction& function) {
    constexpr int inner_octaves = 8;
    constexpr int outer_octaves = 40;
    const Profile<T> profile = function.profile<T>();
    const auto both_sides = [&](double u) {
        const double right = std::abs(numerics::to_double(profile(T(u))));
        const double sum =
            right + (function.family.even ? right : std::abs(numerics::to_double(profile(T(-u)))));
        if (!std::isfinite(sum)) {
            throw numerics::InputError(fmt::format("the profile is not finite at |u| = {:.4g}", u));
        }
        return sum;
    };
    double inner_error = 0;
    double inner = adaptive_integral(both_sides, 0, std::ldexp(1, -inner_octaves), inner_error);
    for (int octave = -inner_octaves; octave < 0; ++octave) {
        inner += adaptive_integral(both_sides, std::ldexp(1, octave), std::ldexp(2, octave), inner_error);
    }
    // Octaves are summed until the rest, continued as a geometric series, is within the error so far.
    const double edge_of_domain = 1 / numerics::to_double(function.scale);
    double error = 0;
    double outer = 0;
    double previous = inner;
    for (int octave = 0; octave < outer_octaves; ++octave) {
        const double from = std::ldexp(1, octave);
        const double part = adaptive_integral(both_sides, from, 2 * from, error);
        const double rest = part == 0                ? 0
                            : part < 0.95 * previous ? part * part / (previous - part)
                                                     : HUGE_VAL;
        outer += part;
        previous = part;
        const bool settled = from >= edge_of_domain && rest <= error + leak_tolerance * outer;
        if (settled || (octave + 1 == outer_octaves && std::isfinite(rest))) {
            const double share = (outer + rest) / (inner + outer + rest);
            return {share, (error + rest + share * inner_error) / inner + leak_tolerance * share};
        }
    }
    throw DegreeOutOfReach("no degree is enough: the profile is not integrable, for it does not decay fast "
                           "enough to have a finite mass on the whole line");
}

} // namespace

double adaptive_integral(const std::function<double(double)>& f, double from, double to, double& error) {
    constexpr unsigned depth = 8;
    double estimate = 0;
    // On [-1,1] Boost's error estimate needs no rescaling.
    const double radius = (to - from) / 2;
    const double integral = boost::math::quadrature::gauss_kronrod<double, 31>::integrate(
        [&](double t) { return radius * f(from + radius * (1 + t)); }, -1.0, 1.0, depth, leak_tolerance,
        &estimate);
    error += estimate;
    return integral;
}

Leak leak_of(const TestFunction& function, int digits) {
    if (function.family.support == Support::compact) {
        return {};
    }
    if (const auto& closed_form = function.family.in<double>().leak) {
        const double share = closed_form(function.setting<double>());
        return {share, leak_tolerance * share};
    }
    if (digits <= double_digits) {
        return integrated_leak<double>(function);
    }
    const numerics::WorkingPrecision precision(digits + 5);
    return integrated_leak<Real>(function);
}

} // namespace scalelaw::theory
