#pragma once

#include <cstddef>
#include <span>
#include <vector>

// Each function throws InputError if it is given too few values, or one that is not finite.

namespace scalelaw::numerics {

struct SampleSummary {
    std::size_t count = 0;
    double mean = 0;
    double deviation = 0; ///< Of one draw; the variance divides by count - 1.
    double skewness = 0;  ///< The third k-statistic over deviation³; 0 for constant values or only two.
};

/// Needs two values.
SampleSummary summarise(std::span<const double> values);

/// Interpolates linearly between order statistics (type 7 of Hyndman and Fan 1996), for a level in [0, 1].
double quantile(std::vector<double> values, double level);

double median(std::vector<double> values);

/// The area under the ROC curve: the share of pairs in which the positive scores higher, a tie counting half.
double auc(std::span<const double> negatives, std::span<const double> positives);

/// max(AUC, 1 - AUC), for a score that may move either way.
double two_sided_auc(std::span<const double> negatives, std::span<const double> positives);

} // namespace scalelaw::numerics
