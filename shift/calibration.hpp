#pragma once

#include "shift/statistic.hpp"

#include <vector>

namespace scalelaw::shift {

/// Whether a calibration serves the one sample that it was made with, or every window of a stream.
enum class Reuse { one_sample, many_windows };

/// Joins the parts of a statistic into one score, and ranks it among those of many labellings.
/// It treats all the labellings alike, so the rank of any one of them is a valid p-value.
class Calibration {
public:
    Calibration(const std::vector<Statistic>& labellings, Reuse reuse);

    /// The greater of the scan and of the log of a weighted sum of the other parts' likelihood ratios.
    double score(const Statistic& evidence) const;

    /// How many of the labellings score as much or more.
    std::size_t reaching(double score) const;

    /// The shares of the labellings whose scan, or whose evidence of outliers, is as great or greater.
    double scan_p_value(double scan) const;
    double outlier_p_value(double outliers) const;
    double least_p_value() const { return 1 / static_cast<double>(scores_.size()); }

private:
    /// Of all parts but the scan.
    double broad_score(const Statistic& evidence) const;

    BandTotals offsets_;
    double joint_offset_;
    BandTotals mean_ = BandTotals::Zero();
    BandTotals inverse_deviation_;
    // Each in falling order.
    std::vector<double> broad_scores_;
    std::vector<double> outliers_;
    std::vector<double> scans_;
    std::vector<double> scores_;
};

} // namespace scalelaw::shift
