// The windows of signal processing. Each has its edge value subtracted, for a jump would allow no degree.

#include "numerics/numbers/precision.hpp"
#include "theory/families/built_in/edge_contour.hpp"
#include "theory/families/catalogue.hpp"

namespace scalelaw::theory {
namespace {

using numerics::to_double;
using std::sqrt;

/// All three have side lobes near exp(-parameter).
std::vector<Parameter> bandwidth_parameter(const char* name, const Goal& goal) {
    return {{name, std::lround(goal.log_mass / 1.01) + 1, std::lround(goal.log_mass) + 20, false, 0.01, 700}};
}

struct KaiserBessel {
    static constexpr auto name = "kaiser-bessel";
    static constexpr auto description = "I₀(beta·√(1-u²)) - 1";
    static constexpr bool even = true;

    static std::vector<Parameter> parameters(const Goal& goal) { return bandwidth_parameter("beta", goal); }

    template <class T>
    static auto profile(const Setting<T>& setting) {
        return [beta = setting.values[0], order = T(0)](const T& u) -> T {
            return numerics::bessel_i(order, T(beta * sqrt((1 - u) * (1 + u)))) - 1;
        };
    }

    /// Integrates the power series of I₀ along the contour, term by term.
    static Interval tail_bound(const Setting<Interval>& setting, long degree) {
        const Interval pi = numerics::pi_interval();
        const auto contour = edge_contour(setting.scale, pi / 4);
        if (!contour) {
            return {HUGE_VAL};
        }
        const Interval& beta = setting.values[0];
        const Interval exponent = beta * beta * contour->growth / (4 * degree * contour->rise);
        return 4 * (degree + 1) * (exp(exponent) - 1) /
               (pi * degree * contour->rise * profile(setting)(Interval(0)));
    }
};

struct Semicircle {
    static constexpr auto name = "semicircle";
    static constexpr auto description = "exp(beta·√(1-u²)) - 1, the exponential of a semicircle";
    static constexpr bool even = true;

    static std::vector<Parameter> parameters(const Goal& goal) { return bandwidth_parameter("beta", goal); }

    template <class T>
    static auto profile(const Setting<T>& setting) {
        using std::exp;
        return [beta = setting.values[0], edge = T(exp(-setting.values[0]))](const T& u) -> T {
            return exp(-beta * u * u / (1 + sqrt((1 - u) * (1 + u)))) - edge;
        };
    }
};

/// The prolate spheroidal function ψ₀ as a series in the orthonormal Legendre polynomials of even degree.
template <class T>
class ProlateSeries {
public:
    ProlateSeries(const T& c, int digits) {
        const double log_accuracy = digits * std::numbers::ln10;
        const auto terms =
            static_cast<long>(std::sqrt(to_double(c) * log_accuracy / 2) + log_accuracy / 8) + 8;
        for (long k = 0; k < 2 * terms; k += 2) {
            diagonal_.push_back(T(2 * k * (k + 1) - 1) / ((2 * k + 3) * (2 * k - 1)));
            beside_.push_back(T((k + 1) * (k + 2)) / ((2 * k + 3) * sqrt(T((2 * k + 1) * (2 * k + 5)))));
        }
        find_lowest_mode(c * c, digits);
        for (std::size_t i = 0; i < beside_.size(); ++i) {
            inverse_.push_back(1 / beside_[i]);
            carry_.push_back(i + 1 < beside_.size() ? T(-beside_[i] / beside_[i + 1]) : T(0));
        }
    }

    /// Clenshaw's recurrence in u².
    T operator()(const T& u) const {
        using std::swap;
        const T square = u * u;
        T next = 0;
        T after = 0;
        T term = 0;
        for (std::size_t i = coefficients_.size(); i-- > 0;) {
            (((term = square) -= diagonal_[i]) *= inverse_[i]) *= next;
            ((after *= carry_[i]) += term) += coefficients_[i];
            swap(next, after);
        }
        return next;
    }

private:
    /// Inverse iteration on k(k+1) + c²u². The shift climbs toward the eigenvalue from below, so the matrix
    /// stays positive definite, and each climbing step gains two more digits than the one before.
    void find_lowest_mode(const T& c_squared, int digits) {
        constexpr int steady_steps = 8;
        const std::size_t n = diagonal_.size();
        std::vector<T>& x = coefficients_;
        x.assign(n, T(0));
        x[0] = 1;
        std::vector<T> multipliers(n);
        T shift = 0;
        for (int step = 0; step < steady_steps + static_cast<int>(std::sqrt(digits)) + 1; ++step) {
            for (std::size_t i = 0; i < n; ++i) {
                T pivot = 2 * i * (2 * i + 1) + c_squared * diagonal_[i] - shift;
                if (i > 0) {
                    pivot -= c_squared * beside_[i - 1] * multipliers[i - 1];
                    x[i] -= c_squared * beside_[i - 1] * x[i - 1];
                }
                multipliers[i] = c_squared * beside_[i] / pivot;
                x[i] /= pivot;
            }
            T squares = x[n - 1] * x[n - 1];
            for (std::size_t i = n - 1; i-- > 0;) {
                x[i] -= multipliers[i] * x[i + 1];
                squares += x[i] * x[i];
            }
            const T gap = 1 / sqrt(squares);
            for (T& entry : x) {
                entry *= gap;
            }
            shift += step >= steady_steps ? T(0.99 * gap) : T(0);
        }
    }

    std::vector<T> diagonal_; ///< With beside_, the matrix of multiplication by u².
    std::vector<T> beside_;
    std::vector<T> inverse_;
    std::vector<T> carry_;
    std::vector<T> coefficients_;
};

struct Prolate {
    static constexpr auto name = "prolate";
    static constexpr auto description = "ψ₀(c, u) - ψ₀(c, 1), the prolate spheroidal function of bandwidth c";
    static constexpr bool even = true;

    static std::vector<Parameter> parameters(const Goal& goal) { return bandwidth_parameter("c", goal); }

    template <class T>
    static auto profile(const Setting<T>& setting) {
        ProlateSeries<T> psi(setting.values[0],
                             std::is_same_v<T, double> ? 17 : numerics::working_digits() + 2);
        T edge = psi(T(1));
        return [psi = std::move(psi), edge = std::move(edge)](const T& u) -> T { return psi(u) - edge; };
    }
};

} // namespace

Family kaiser_bessel_family() {
    return make_family<KaiserBessel>();
}

Family semicircle_family() {
    return make_family<Semicircle>();
}

Family prolate_family() {
    return make_family<Prolate>();
}

} // namespace scalelaw::theory
