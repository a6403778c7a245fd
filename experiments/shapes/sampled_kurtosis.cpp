#include "experiments/shapes/sampled_kurtosis.hpp"

#include "experiments/shapes/samplers.hpp"
#include "numerics/numbers/interval.hpp"
#include "numerics/statistics/moments.hpp"
#include "numerics/statistics/summary.hpp"

#include <cmath>

namespace scalelaw::experiments {
namespace {

/// Of independent whitened draws x and y, with q = |x|².
struct WhitenedMoments {
    double second;      ///< E q²
    double third;       ///< E q³
    double inner_power; ///< E (x·y)⁴
    double trace;       ///< tr K², where K = E qxxᵀ
};

/// From expanding the inverse of the sample covariance to second order about I.
double first_order_bias(double d, const WhitenedMoments& moments) {
    return 2 * d * (d + 2) - 3 * moments.second - 2 * moments.third + moments.inner_power + 2 * moments.trace;
}

/// The factor on b from dividing the covariance by n - 1 instead of n.
double unbiased_covariance_factor(double n) {
    return (n - 1) * (n - 1) / (n * n);
}

} // namespace

numerics::Range KurtosisExpansion::mean_at(int count) const {
    const double n = count;
    const double mean = (population + bias / n) * unbiased_covariance_factor(n);
    const double allowance = 10 * population / (n * n);
    return {mean - allowance, mean + allowance};
}

KurtosisExpansion radial_kurtosis_expansion(int dimension, const theory::RadialMoments& radius) {
    const double d = dimension;
    const auto whitened = [&](int k) {
        return numerics::to_double(radius(k)) * std::pow(d / numerics::to_double(radius(1)), k);
    };
    const double b = whitened(2);
    const double third = whitened(3);
    return {b, first_order_bias(d, {b, third, 3 * b * b / (d * (d + 2)), b * b / d})};
}

KurtosisExpansion two_cluster_kurtosis_expansion(int dimension, double offset, double width) {
    const double d = dimension;
    const double others = d - 1;
    // The standardised first coordinate is ±√t plus a normal variable of variance s.
    const double t = offset * offset / (offset * offset + width * width);
    const double s = 1 - t;
    const double fourth = t * t + 6 * t * s + 3 * s * s;
    const double sixth = t * t * t + 15 * t * t * s + 45 * t * s * s + 15 * s * s * s;
    const double b = fourth + 3 * others + d * others;
    const double third = sixth + 3 * fourth * others + others * (others + 2) * (others + 7);
    const double trace = std::pow(fourth + others, 2) + others * std::pow(d + 2, 2);
    const double bias = first_order_bias(d, {b, third, fourth * fourth + 9 * others + 3 * d * others, trace});
    // Halves of fixed size take the share t out of the variance of the mean along that axis.
    return {b, bias + t * (4 * (t + 3 * s + others) - 4 - 2 * (fourth + others) - 2 * d)};
}

double mean_normal_kurtosis(int count, int dimension) {
    const double n = count;
    return dimension * (dimension + 2) * (n - 1) / (n + 1) * unbiased_covariance_factor(n);
}

numerics::Cloud stretched(const numerics::Cloud& points, double condition, numerics::RandomStream& stream) {
    const Eigen::Index dimension = points.cols();
    // A reflection in a random plane, so that the map is neither diagonal nor symmetric.
    const Eigen::VectorXd normal = sample_sphere(1, static_cast<int>(dimension), stream).transpose();
    Eigen::MatrixXd map =
        Eigen::MatrixXd::Identity(dimension, dimension) - 2 * normal.lazyProduct(normal.transpose());
    map.col(0) *= std::sqrt(condition);
    map.col(dimension - 1) /= std::sqrt(condition);
    return points.lazyProduct(map);
}

double star_kurtosis_auc(int arms, numerics::RandomStream& stream) {
    constexpr int clouds = 16;
    const auto kurtoses = [&](auto sample) {
        std::vector<double> values(clouds);
        for (double& value : values) {
            value = numerics::mardia_kurtosis(with_noise(sample(200, arms, stream), 0.02, stream));
        }
        return values;
    };
    const std::vector<double> outlines = kurtoses(sample_star);
    return numerics::auc(outlines, kurtoses(sample_filled_star));
}

} // namespace scalelaw::experiments
