#pragma once

#include "numerics/random/stream.hpp"
#include "numerics/statistics/prediction.hpp"

#include <span>

// How well a score tells attacked windows from healthy ones.

namespace scalelaw::experiments {

struct AucEstimate {
    double value = 0;         ///< Two-sided: max(a, 1 - a).
    numerics::Range interval; ///< The central 95% of 400 bootstrap resamples of both sides.
};

AucEstimate estimate_auc(std::span<const double> healthy, std::span<const double> attacked,
                         numerics::Seed seed);

/// What the two-sided AUC reads on average with only `windows` of each side, as in the paper.
double small_sample_auc(std::span<const double> healthy, std::span<const double> attacked,
                        std::size_t windows, numerics::Seed seed);

/// Which scores are suspect: high ones, as for a distance from the reference, or any far from the usual.
enum class Tail { upper, both };

/// Raises an alarm on a given share of healthy windows.
class Threshold {
public:
    Threshold(std::span<const double> healthy, double false_positive_rate, Tail tail);

    bool alarms(double score) const { return departure(score) > limit_; }

    /// The share of the scores that raise an alarm.
    double recall(std::span<const double> attacked) const;

private:
    double departure(double score) const;

    Tail tail_;
    double centre_;
    double limit_;
};

struct Delay {
    double median = 0;   ///< In windows; one more than the horizon means no alarm.
    double detected = 0; ///< The share of the streams with an alarm.
};

/// Cuts the scores into streams of `horizon` windows, and finds the first alarm of each.
Delay detection_delay(const Threshold& threshold, std::span<const double> attacked, std::size_t horizon);

} // namespace scalelaw::experiments
