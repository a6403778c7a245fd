// Profiles with finitely many derivatives, whose coefficients decay algebraically.

#include "theory/families/catalogue.hpp"

namespace scalelaw::theory {
namespace {

using numerics::pi_as;
using numerics::real_power;
using numerics::to_double;
using std::abs;

/// If derivative number m >= 1 of the profile has total variation V in u, then
/// |a_k| <= 2V / (π·scale^m·(k-m)^(m+1)): integrate by parts m + 1 times. The sum is below its integral.
Interval tail_by_variation(const Interval& variation, long m, const Interval& scale, long degree) {
    if (degree <= m + 1) {
        return {HUGE_VAL};
    }
    return 2 * variation / (pi_as<Interval>() * m * numerics::power(scale * (degree - m - 1), m));
}

template <class T>
T positive_part(const T& x) {
    return (x + abs(x)) / 2;
}

struct Triangle {
    static constexpr auto name = "triangle";
    static constexpr auto description = "1 - |u|";
    static constexpr bool even = true;

    template <class T>
    static auto profile(const Setting<T>& /*setting*/) {
        return [](const T& u) -> T { return 1 - abs(u); };
    }

    static std::vector<Real> kinks(const Setting<Real>& /*setting*/) { return {Real(0)}; }

    static Interval tail_bound(const Setting<Interval>& setting, long degree) {
        return tail_by_variation(4, 1, setting.scale, degree);
    }
};

struct Trapezoid {
    static constexpr auto name = "trapezoid";
    static constexpr auto description = "min(1, 2 - 2|u|)";
    static constexpr bool even = true;

    template <class T>
    static auto profile(const Setting<T>& /*setting*/) {
        return [](const T& u) -> T { return 1 - positive_part<T>(2 * abs(u) - 1); };
    }

    static std::vector<Real> kinks(const Setting<Real>& /*setting*/) { return {Real(-0.5), Real(0.5)}; }

    static Interval tail_bound(const Setting<Interval>& setting, long degree) {
        return tail_by_variation(8, 1, setting.scale, degree);
    }
};

struct RaisedCosine {
    static constexpr auto name = "raised-cosine";
    static constexpr auto description = "(1 + cos(πu)) / 2";
    static constexpr bool even = true;

    template <class T>
    static auto profile(const Setting<T>& /*setting*/) {
        using std::cos;
        return [pi = pi_as<T>()](const T& u) -> T { return 1 + cos(pi * u); };
    }

    static Interval tail_bound(const Setting<Interval>& setting, long degree) {
        return tail_by_variation(3 * numerics::power(pi_as<Interval>(), 2), 2, setting.scale, degree);
    }
};

struct BSpline {
    static constexpr auto name = "bspline";
    static constexpr auto description = "the B-spline of that order, with equally spaced knots from -1 to 1";
    static constexpr bool even = true;

    static std::vector<Parameter> parameters(const Goal& goal) {
        return {{"order", 2, std::lround(0.8 * goal.log_mass) + 5, true, 1, 501}};
    }

    /// Σ_j (-1)^j·C(m,j)·(1 - |u| - 2j/m)₊^(m-1). The engine measures the cancellation, and allows for it.
    template <class T>
    static auto profile(const Setting<T>& setting) {
        const long m = std::lround(to_double(setting.values[0]));
        std::vector<T> binomials{T(1)};
        for (long j = 1; 2 * j <= m; ++j) {
            binomials.push_back(binomials.back() * (j - 1 - m) / j);
        }
        return [binomials, exponent = T(m - 1), spacing = T(T(2) / m)](const T& u) -> T {
            T sum = 0;
            T distance = 1 - abs(u);
            for (std::size_t j = 0; j < binomials.size() && to_double(distance) > -1e-6; ++j) {
                sum += binomials[j] * real_power(positive_part(distance), exponent);
                distance -= spacing;
            }
            return sum;
        };
    }

    static std::vector<Real> kinks(const Setting<Real>& setting) {
        const long m = std::lround(to_double(setting.values[0]));
        std::vector<Real> knots;
        for (long j = 1; j < m; ++j) {
            knots.emplace_back(Real(2 * j - m) / m);
        }
        return knots;
    }

    /// Derivative m - 1 of the sum jumps by (m-1)!·C(m,j) at knot j.
    static Interval tail_bound(const Setting<Interval>& setting, long degree) {
        const long m = std::lround(to_double(setting.values[0]));
        Interval variation = 2;
        for (long j = 1; j < m; ++j) {
            variation *= 2 * j;
        }
        const Interval peak = profile(setting)(Interval(0));
        return tail_by_variation(variation / abs(peak), m - 1, setting.scale, degree);
    }
};

} // namespace

Family triangle_family() {
    return make_family<Triangle>();
}

Family trapezoid_family() {
    return make_family<Trapezoid>();
}

Family raised_cosine_family() {
    return make_family<RaisedCosine>();
}

Family bspline_family() {
    return make_family<BSpline>();
}

} // namespace scalelaw::theory
