#include "theory/families/built_in/gaussian.hpp"

#include "theory/families/catalogue.hpp"
#include "theory/families/degree.hpp"

namespace scalelaw::theory {
namespace {

using numerics::to_double;

Interval best_gaussian_tail_bound(const Interval& width, long degree) {
    const double t = std::asinh(2 * static_cast<double>(degree) * std::pow(to_double(width), 2));
    return gaussian_tail_bound(width, degree, Interval(t));
}

struct Gaussian {
    static constexpr auto name = "gaussian";
    static constexpr auto description = "exp(-u²/(2·sigma²)), on the whole line";
    static constexpr Support support = Support::whole_line;
    static constexpr bool even = true;

    /// The leak is near exp(-1/(2·sigma²)), and the best sigma spends most of the mass on it.
    static std::vector<Parameter> parameters(const Goal& goal) {
        const auto sigma_for = [](double log_leak) {
            return Rational(std::lround(1e4 / std::sqrt(2 * log_leak)), 10'000);
        };
        return {{"sigma", sigma_for(goal.log_mass + 4),
                 sigma_for(std::max(goal.log_mass - 5, goal.log_mass / 20 + 1e-3)), false, 1e-4, 100}};
    }

    template <class T>
    static auto profile(const Setting<T>& setting) {
        using std::exp;
        return [rate = T(-1 / (2 * setting.values[0] * setting.values[0]))](const T& u) -> T {
            return exp(rate * u * u);
        };
    }

    static double leak(const Setting<double>& setting) {
        return std::erfc(1 / (std::numbers::sqrt2 * setting.values[0]));
    }

    static Interval leak(const Setting<Interval>& setting) { return gaussian_leak(setting.values[0]); }

    static Interval tail_bound(const Setting<Interval>& setting, long degree) {
        return best_gaussian_tail_bound(setting.scale * setting.values[0], degree);
    }

    /// |a_2j| = 2·exp(-z)·I_j(z), halved at j = 0, and these sum to 1. The ratios I_j/I_(j-1) lie in [0,1]
    /// and follow from a backward recurrence that forgets its start. Nothing cancels, however small the tail.
    template <class T>
    static std::vector<T> series(const Setting<T>& setting, std::size_t count) {
        constexpr double log_accuracy = 40;
        const T width = setting.scale * setting.values[0];
        const T step = 8 * width * width;
        const double lead = std::sqrt(4 * log_accuracy / to_double(step)) + log_accuracy;
        if (lead > 8 * max_family_degree) {
            throw DegreeOutOfReach("the Gaussian is too narrow for any degree within the limit");
        }
        const std::size_t length = count + static_cast<std::size_t>(lead);
        std::vector<T> sizes(length);
        T ratio = 0;
        T total = 0;
        if constexpr (std::is_same_v<T, Interval>) {
            ratio = numerics::span_of(T(0), T(1));
        }
        for (std::size_t j = length - 1; j > 0; --j) {
            sizes[j] = ratio = 1 / (step * T(j) + ratio);
        }
        T size = 2;
        for (std::size_t j = 1; j < length; ++j) {
            total += sizes[j] = size *= sizes[j];
        }
        total += sizes[0] = 1;
        T share = 1 / total;
        if constexpr (std::is_same_v<T, Interval>) {
            share *=
                1 - numerics::span_of(T(0), best_gaussian_tail_bound(width, 2 * static_cast<long>(length)));
        }
        sizes.resize(count);
        for (T& entry : sizes) {
            entry *= share;
        }
        return sizes;
    }
};

} // namespace

Interval gaussian_tail_bound(const Interval& width, long degree, const Interval& t) {
    return 2 * exp((cosh(t) - 1) / (4 * width * width) - degree * t / 2);
}

Interval gaussian_leak(const Interval& sigma) {
    return numerics::erfc_enclosure(1 / (sqrt(Interval(2)) * sigma));
}

Family gaussian_family() {
    return make_family<Gaussian>();
}

} // namespace scalelaw::theory
