#include "shift/calibration.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

namespace scalelaw::shift {
namespace {

/// At each bandwidth, an MMD this many deviations above its mean counts like a scan of log evidence 0.
/// The finest are the scan's business.
BandTotals discrepancy_offsets(Reuse reuse) {
    constexpr double unused = HUGE_VAL;
    if (reuse == Reuse::many_windows) {
        // At a tenth of the median the threshold would depend on the tight groups that one reference happens
        // to hold, and the run length with it.
        return {unused, unused, unused, 3.5, 3.5, 3.5, 3.5, 3.5};
    }
    // The four widest mostly see the same changes, so each gets less of the level.
    return {unused, unused, 3.25, 3.25, 3.75, 3.75, 3.75, 3.75};
}

template <class Function>
std::vector<double> falling(const std::vector<Statistic>& labellings, const Function& function) {
    std::vector<double> values(labellings.size());
    std::transform(labellings.begin(), labellings.end(), values.begin(), function);
    std::sort(values.begin(), values.end(), std::greater<>());
    return values;
}

std::size_t count_reaching(const std::vector<double>& falling_values, double value) {
    return std::upper_bound(falling_values.begin(), falling_values.end(), value, std::greater<>()) -
           falling_values.begin();
}

} // namespace

Calibration::Calibration(const std::vector<Statistic>& labellings, Reuse reuse)
    : offsets_(discrepancy_offsets(reuse)) {
    const auto count = static_cast<double>(labellings.size());
    for (const Statistic& evidence : labellings) {
        mean_ += evidence.discrepancy / count;
    }
    BandTotals variance = BandTotals::Zero();
    for (const Statistic& evidence : labellings) {
        variance += (evidence.discrepancy - mean_).square() / count;
    }
    inverse_deviation_ = (variance > 0).select(variance.rsqrt(), 0.0);
    discrepancy_scores_ = falling(labellings, [&](const Statistic& e) { return discrepancy_score(e); });
    scans_ = falling(labellings, [](const Statistic& e) { return e.scan; });
    scores_ = falling(labellings, [&](const Statistic& e) { return score(e); });
}

double Calibration::discrepancy_score(const Statistic& evidence) const {
    const BandTotals deviations = (evidence.discrepancy - mean_) * inverse_deviation_;
    return (deviations - offsets_).maxCoeff();
}

// Repeated points give the scan large values under many labellings. Capping it at the MMD score of the next
// better rank leaves MMD about half of the level at the least.
double Calibration::score(const Statistic& evidence) const {
    const std::size_t rank = count_reaching(scans_, evidence.scan);
    const double scan = rank < 2 ? evidence.scan : std::min(evidence.scan, discrepancy_scores_[rank - 2]);
    return std::max(scan, discrepancy_score(evidence));
}

StrongestProbe Calibration::probe_behind(const Observation& seen, double level) const {
    const auto rank = static_cast<double>(count_reaching(scans_, seen.statistic.scan));
    return rank <= level * static_cast<double>(scans_.size()) ? seen.probe : seen.wide_probe;
}

std::size_t Calibration::reaching(double score) const {
    return count_reaching(scores_, score);
}

} // namespace scalelaw::shift
