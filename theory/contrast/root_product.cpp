#include "theory/contrast/root_product.hpp"

#include <cfloat>
#include <cmath>
#include <numbers>

namespace scalelaw::theory {

double ScaledSize::log() const {
    return std::log(mantissa) + static_cast<double>(exponent) * std::numbers::ln2;
}

ScaledSize size_at(const Eigen::ArrayXd& roots, double d, Eigen::Index omitted) {
    Eigen::ArrayXd factors = ((roots - d) / roots).abs();
    if (omitted >= 0) {
        factors[omitted] = 1;
    }
    ScaledSize size;
    for (const double factor : factors) {
        size.mantissa *= factor;
        if (size.mantissa < 1e-100 || size.mantissa > 1e100) {
            int shift = 0;
            size.mantissa = std::frexp(size.mantissa, &shift);
            size.exponent += shift;
        }
    }
    return size;
}

double peak_between(const Eigen::ArrayXd& roots, double low, double high, double guess) {
    const auto is_root = [&](double d) { return (roots == d).any(); };
    const auto log_slope = [&](double d) { return (d - roots).inverse().sum(); };
    if (low == high || (!is_root(low) && log_slope(low) <= 0)) {
        return low;
    }
    if (!is_root(high) && log_slope(high) >= 0) {
        return high;
    }
    const double tolerance = 1e-8 * (high - low);
    double d = low < guess && guess < high ? guess : (low + high) / 2;
    for (int iteration = 0; iteration < 100; ++iteration) {
        const Eigen::ArrayXd inverse = (d - roots).inverse();
        const double step = inverse.sum() / inverse.square().sum();
        (step > 0 ? low : high) = d;
        if (std::abs(step) <= tolerance) {
            return std::clamp(d + step, low, high);
        }
        d = low < d + step && d + step < high ? d + step : (low + high) / 2;
    }
    return d;
}

ScaledSize bound_between(const Eigen::ArrayXd& roots, double low, double high, double peak) {
    const Eigen::ArrayXd inverse = low < high ? Eigen::ArrayXd((peak - roots).inverse()) : Eigen::ArrayXd();
    const double rounding = 2 * (static_cast<double>(roots.size()) + 2) * DBL_EPSILON;
    const double slope = inverse.sum();
    const double slope_error = rounding * inverse.abs().sum();
    const double rise =
        std::max({0.0, (slope + slope_error) * (high - peak), (slope_error - slope) * (peak - low)});
    ScaledSize size = size_at(roots, peak);
    // exp(rise) <= 1 + 2·rise up to 1; past that the point was no peak, and the bound is of no use.
    size.mantissa *= rise <= 1 ? (1 + 2 * rise) * (1 + 2 * rounding) : HUGE_VAL;
    return size;
}

} // namespace scalelaw::theory
