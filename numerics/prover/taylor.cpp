#include "numerics/prover/taylor.hpp"

#include <array>
#include <map>

namespace scalelaw::numerics {

namespace {
using Series = std::vector<Number>;

/// (sign·(at + s)² + constant)^exponent, by J. C. P. Miller's recurrence.
Series power_of_quadratic(int sign, int constant, const Rational& exponent, const Number& at, int order) {
    const std::array<Number, 3> quadratic{at.power(2) * sign + constant, at * (2 * sign), sign};
    const Number inverse = quadratic[0].power(-1);
    Series series{quadratic[0].power(exponent)};
    for (int n = 1; n <= order; ++n) {
        Number sum;
        for (int k = 1; k <= std::min(n, 2); ++k) {
            sum = sum + quadratic.at(k) * series[n - k] * Number((exponent * k - (n - k)) / n);
        }
        series.push_back(sum * inverse);
    }
    return series;
}

/// 2/√π·exp(-(at + s)²), which has y' = -2·(at + s)·y.
Series slope_of_erf(const Number& at, int order) {
    Series series{(-at.power(2)).apply("exp") * Number(2 / sqrt(pi_interval()))};
    for (int n = 1; n <= order; ++n) {
        series.push_back((at * series[n - 1] + (n > 1 ? series[n - 2] : 0)) * Number(Rational(-2, n)));
    }
    return series;
}

Series slope_of(std::string_view function, const Number& at, int order) {
    struct Quadratic {
        int sign;
        int constant;
        int halves;
    };
    static const std::map<std::string_view, Quadratic> slopes = {
        {"atan", {1, 1, -2}},  {"atanh", {-1, 1, -2}}, {"asin", {-1, 1, -1}},
        {"acos", {-1, 1, -1}}, {"asinh", {1, 1, -1}},  {"acosh", {1, -1, -1}}};
    if (const auto slope = slopes.find(function); slope != slopes.end()) {
        return power_of_quadratic(slope->second.sign, slope->second.constant,
                                  Rational(slope->second.halves, 2), at, order);
    }
    return function == "log"   ? taylor_coefficients_of_power(-1, at, order)
           : function == "erf" ? slope_of_erf(at, order)
                               : Series{};
}

} // namespace

Series taylor_coefficients(std::string_view function, const Number& at, int order) {
    // Each of these has y'' = ±y.
    struct Wave {
        std::string_view slope;
        int slope_sign;
        int sign;
    };
    static const std::map<std::string_view, Wave> waves = {{"exp", {"exp", 1, 1}},
                                                           {"sinh", {"cosh", 1, 1}},
                                                           {"cosh", {"sinh", 1, 1}},
                                                           {"sin", {"cos", 1, -1}},
                                                           {"cos", {"sin", -1, -1}}};
    Series series{at.apply(function)};
    if (const auto wave = waves.find(function); wave != waves.end()) {
        series.push_back(at.apply(wave->second.slope) * wave->second.slope_sign);
        for (int n = 2; n <= order; ++n) {
            series.push_back(series[n - 2] * Number(Rational(wave->second.sign, n * (n - 1))));
        }
        return series;
    }
    for (const Number& slope : slope_of(function, at, order - 1)) {
        series.push_back(slope *
                         Number(Rational(function == "acos" ? -1 : 1, static_cast<int>(series.size()))));
    }
    return series.size() > 1 ? series : Series{};
}

Series taylor_coefficients_of_power(const Rational& exponent, const Number& at, int order) {
    const Number inverse = at.power(-1);
    Series series{at.power(exponent)};
    for (int n = 1; n <= order; ++n) {
        series.push_back(series.back() * inverse * Number((exponent - (n - 1)) / n));
    }
    return series;
}

} // namespace scalelaw::numerics
