#include "shift/calibration.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <ranges>

namespace scalelaw::shift {
namespace {

// Each part of a statistic enters the score less an offset, the log of the odds against it. The offsets share
// the level out among the parts, and so set the power against each kind of change. The level does not depend
// on them.
constexpr double scan_offset = -0.75;
constexpr double column_offset = 2.5;
constexpr double radial_offset = 3;
constexpr double joint_offset = 5.25;
constexpr double outlier_offset = 6.5;

/// For an MMD in deviations above its mean. The finest bandwidths are the scan's business.
BandTotals discrepancy_offsets(Reuse reuse) {
    constexpr double unused = HUGE_VAL;
    // At a tenth of the median a monitor's threshold would depend on the tight groups that its one reference
    // happens to hold.
    return {unused, unused, reuse == Reuse::many_windows ? unused : 4.5, 4.5, 4.5, 4.5, 4, 3.25};
}

template <class Function>
std::vector<double> falling(const std::vector<Statistic>& labellings, const Function& function) {
    std::vector<double> values(std::from_range, std::views::transform(labellings, function));
    std::ranges::sort(values, std::greater<>());
    return values;
}

std::size_t count_reaching(const std::vector<double>& falling_values, double value) {
    return std::ranges::upper_bound(falling_values, value, std::greater<>()) - falling_values.begin();
}

} // namespace

Calibration::Calibration(const std::vector<Statistic>& labellings, Reuse reuse)
    : offsets_(discrepancy_offsets(reuse)),
      joint_offset_(reuse == Reuse::one_sample ? joint_offset : HUGE_VAL) {
    const auto count = static_cast<double>(labellings.size());
    for (const Statistic& evidence : labellings) {
        mean_ += evidence.discrepancy / count;
    }
    BandTotals variance = BandTotals::Zero();
    for (const Statistic& evidence : labellings) {
        variance += (evidence.discrepancy - mean_).square() / count;
    }
    inverse_deviation_ = (variance > 0).select(variance.rsqrt(), 0.0);
    broad_scores_ = falling(labellings, [&](const Statistic& e) { return broad_score(e); });
    scans_ = falling(labellings, [](const Statistic& e) { return e.scan; });
    outliers_ = falling(labellings, [](const Statistic& e) { return e.outliers; });
    scores_ = falling(labellings, [&](const Statistic& e) { return score(e); });
}

double Calibration::broad_score(const Statistic& evidence) const {
    const BandTotals deviations = (evidence.discrepancy - mean_) * inverse_deviation_;
    // Mass that moves inward shows a little in the radius and a little in the fine kernels, so these also
    // count together.
    const double joint = evidence.radial + deviations.segment<2>(2).sum();
    Eigen::Array<double, numerics::simd::bands + 4, 1> parts;
    parts << deviations - offsets_, evidence.column - column_offset, evidence.radial - radial_offset,
        joint - joint_offset_, evidence.outliers - outlier_offset;
    const double top = parts.maxCoeff();
    return top + std::log((parts - top).max(-50).exp().sum());
}

// Repeated points give the scan large values under many labellings. Capping it at the broad score of the next
// better rank leaves the other parts about half of the level at the least.
double Calibration::score(const Statistic& evidence) const {
    const std::size_t rank = count_reaching(scans_, evidence.scan);
    const double own = evidence.scan - scan_offset;
    const double scan = rank < 2 ? own : std::min(own, broad_scores_[rank - 2]);
    return std::max(scan, broad_score(evidence));
}

double Calibration::scan_p_value(double scan) const {
    return static_cast<double>(count_reaching(scans_, scan)) / static_cast<double>(scans_.size());
}

double Calibration::outlier_p_value(double outliers) const {
    return static_cast<double>(count_reaching(outliers_, outliers)) / static_cast<double>(outliers_.size());
}

std::size_t Calibration::reaching(double score) const {
    return count_reaching(scores_, score);
}

} // namespace scalelaw::shift
