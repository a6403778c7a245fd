#pragma once

#include "shift/statistic.hpp"

#include <vector>

namespace scalelaw::shift {

/// Whether a calibration serves the one sample that it was made with, or every window of a stream.
enum class Reuse { one_sample, many_windows };

/// Joins the MMDs and the scan into one score, and ranks it among those of many labellings.
/// It treats all the labellings alike, so the rank of any one of them is a valid p-value.
class Calibration {
public:
    Calibration(const std::vector<Statistic>& labellings, Reuse reuse);

    /// The larger of the scan and of the best standardised MMD, the latter offset to the scan's scale.
    double score(const Statistic& evidence) const;

    /// How many of the labellings score as much or more.
    std::size_t reaching(double score) const;

    /// The probe that best explains a shift found at this level. Unless the scan is significant by itself,
    /// MMD has found something broad, and the strongest of the fine probes is only noise.
    StrongestProbe probe_behind(const Observation& seen, double level) const;

private:
    double discrepancy_score(const Statistic& evidence) const;

    BandTotals offsets_;
    BandTotals mean_ = BandTotals::Zero();
    BandTotals inverse_deviation_;
    // Each in falling order.
    std::vector<double> discrepancy_scores_;
    std::vector<double> scans_;
    std::vector<double> scores_;
};

} // namespace scalelaw::shift
