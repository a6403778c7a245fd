#include "numerics/statistics/prediction.hpp"

#include "numerics/core/errors.hpp"
#include "numerics/statistics/summary.hpp"

#include <boost/math/distributions/students_t.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace scalelaw::numerics {
namespace {

void require_miss_probability(double miss) {
    if (!(miss > 0 && miss < 1)) {
        throw InputError(fmt::format("an interval's miss probability must be between 0 and 1, not {}", miss));
    }
}

double student_multiplier(std::size_t count, double miss) {
    require_miss_probability(miss);
    const boost::math::students_t law(static_cast<double>(count - 1));
    return boost::math::quantile(boost::math::complement(law, miss / 2));
}

/// The standardised value of a lognormal variable of this skewness, where its logarithm's is `normal`.
double lognormal_deviate(double normal, double skewness) {
    // The coefficient of variation v solves v³ + 3v = skewness.
    const double variation = 2 * std::sinh(std::asinh(skewness / 2) / 3);
    const double log_variance = std::log1p(variation * variation);
    return log_variance > 0 ? std::expm1(std::sqrt(log_variance) * normal - log_variance / 2) / variation
                            : normal;
}

/// Only ever longer than the symmetric range, since a few values give a poor estimate of the skewness.
Range stretched_range(double centre, double scale, double multiplier, double skewness) {
    const double stretched = std::max(multiplier, lognormal_deviate(multiplier, std::abs(skewness)));
    return {centre - scale * (skewness < 0 ? stretched : multiplier),
            centre + scale * (skewness > 0 ? stretched : multiplier)};
}

} // namespace

std::size_t distribution_free_replicates(double miss) {
    require_miss_probability(miss);
    return static_cast<std::size_t>(std::min(std::ceil(2 / miss), 1e18)) - 1;
}

Range prediction_interval(std::span<const double> replicates, double miss) {
    const SampleSummary sample = summarise(replicates);
    // A new draw is as likely to fall in any of the count + 1 gaps between the sorted replicates.
    const std::size_t gaps_outside = (sample.count + 1) / (distribution_free_replicates(miss) + 1);
    if (gaps_outside > 0) {
        std::vector<double> sorted(replicates.begin(), replicates.end());
        std::ranges::sort(sorted);
        return {sorted[gaps_outside - 1], sorted[sample.count - gaps_outside]};
    }
    const double inflation = std::sqrt(1 + 1 / static_cast<double>(sample.count));
    return stretched_range(sample.mean, sample.deviation, inflation * student_multiplier(sample.count, miss),
                           sample.skewness);
}

Range mean_interval(std::span<const double> replicates, double miss) {
    const SampleSummary sample = summarise(replicates);
    const double root = std::sqrt(static_cast<double>(sample.count));
    // Student's ratio has -2/√count times the skewness of the law (Johnson 1978).
    return stretched_range(sample.mean, sample.deviation / root, student_multiplier(sample.count, miss),
                           2 * sample.skewness / root);
}

} // namespace scalelaw::numerics
