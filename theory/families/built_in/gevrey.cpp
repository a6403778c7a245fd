// Smooth profiles of compact support, whose coefficients decay like exp(-c·k^(1/s)).

#include "theory/families/built_in/edge_contour.hpp"
#include "theory/families/catalogue.hpp"

namespace scalelaw::theory {
namespace {

using numerics::real_power;
using std::exp;

/// On the contour |profile·exp(ikt)| <= e·exp(-C/r^p - k·rise·r), p = 1/(s-1), whose maximum over r is
/// e·exp(-D·k^(1/s)). The sum over k is below its integral, an incomplete gamma function.
Interval gevrey_tail(const Interval& s, const Interval& scale, long degree) {
    const Interval pi = numerics::pi_interval();
    const Interval p = 1 / (s - 1);
    const Interval angle = numerics::to_double(s) < 2 ? pi / (2 * (1 + p)) : pi / 4;
    const auto contour = edge_contour(scale, angle);
    if (!contour) {
        return {HUGE_VAL};
    }
    const Interval c = cos(p * angle) / real_power(contour->growth, p);
    const Interval d = (1 + p) * real_power(c, 1 / (1 + p)) * real_power(contour->rise / p, 1 / s);
    const Interval y = d * real_power(Interval(degree - 1), 1 / s);
    if (!numerics::certainly_less(s - 1, y)) {
        return {HUGE_VAL};
    }
    return 4 / pi * contour->length * s * (degree - 1) * exp(1 - y) / (y - (s - 1));
}

struct Mollifier {
    static constexpr auto name = "mollifier";
    static constexpr auto description = "exp(1 - 1/(1-u²)), the paper's Gevrey-2 bump";
    static constexpr bool even = true;

    template <class T>
    static auto profile(const Setting<T>& /*setting*/) {
        return [](const T& u) -> T { return exp(u * u / (u * u - 1)); };
    }

    static Interval tail_bound(const Setting<Interval>& setting, long degree) {
        return gevrey_tail(2, setting.scale, degree);
    }
};

struct Gevrey {
    static constexpr auto name = "gevrey";
    static constexpr auto description = "exp(1 - (1-u²)^(-1/(s-1))), of Gevrey class s";
    static constexpr bool even = true;

    static std::vector<Parameter> parameters(const Goal& /*goal*/) {
        return {{"s", Rational(101, 100), 2, false, 1, HUGE_VAL}};
    }

    template <class T>
    static auto profile(const Setting<T>& setting) {
        using std::log1p;
        return [p = T(1 / (setting.values[0] - 1))](const T& u) -> T {
            return exp(1 - exp(-p * log1p(T(-u * u))));
        };
    }

    static Interval tail_bound(const Setting<Interval>& setting, long degree) {
        return gevrey_tail(setting.values[0], setting.scale, degree);
    }
};

} // namespace

Family mollifier_family() {
    return make_family<Mollifier>();
}

Family gevrey_family() {
    return make_family<Gevrey>();
}

} // namespace scalelaw::theory
