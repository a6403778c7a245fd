#include "theory/families/error_curve.hpp"

#include <bit>
#include <numeric>

namespace scalelaw::theory {
namespace {

/// Octave sums that fall more slowly than this are taken to fall by this much.
constexpr double slowest_ratio = 0.9;

/// Entries are summed once in blocks of this many, so that no later question has to visit them all.
constexpr std::size_t block_size = 32;

double sum_of_range(const std::vector<double>& values, std::size_t begin, std::size_t end) {
    return std::reduce(values.begin() + static_cast<long>(std::min(begin, end)),
                       values.begin() + static_cast<long>(end));
}

} // namespace

ErrorCurve::ErrorCurve(SampledSpectrum spectrum, const Leak& leak, double mass)
    : spectrum_(std::move(spectrum)), leak_(leak.share), mass_(mass), end_(spectrum_.magnitudes.size()) {
    blocks_.resize(end_ / block_size);
    for (std::size_t block = 0; block < blocks_.size(); ++block) {
        blocks_[block] = sum_of_range(spectrum_.magnitudes, block * block_size, (block + 1) * block_size);
    }
    for (std::size_t end = end_; end >= 8; end /= 2) {
        octaves_.push_back(sum_between(end / 2, end));
    }
    estimate_by_last_octave();
    // The peak is 1, so the sizes sum to at least 1. A grid that finds less has stepped over the peak.
    if (const double missed = 1 - sum_between(0, end_); missed > 1e-6 + uncertainty_) {
        uncertainty_ = missed * 3 * slowest_ratio / (1 - slowest_ratio);
        likely_rest_ = HUGE_VAL;
    }
    extrapolate_if_better();
    uncertainty_ += spectrum_.noise + leak.error;
}

// What lies beyond the grid is missing once and aliased once; a geometric series estimates it, with half as
// much again for safety. A trend counts only if both octaves that show it lie past the crossing.
void ErrorCurve::estimate_by_last_octave() {
    double last = octaves_[0];
    if (last <= spectrum_.noise) {
        uncertainty_ = last;
        return;
    }
    // Under slow decay aliasing can cancel most of the last octave, so the two before it must speak for it.
    if (last > octaves_[1] / 16) {
        last = std::max(last,
                        octaves_[1] *
                            (leak_ + octaves_[2] < mass_ ? std::min(1.0, octaves_[1] / octaves_[2]) : 0.75));
    }
    const bool shows_trend = leak_ + last + octaves_[1] < mass_;
    const double ratio = shows_trend ? std::min(slowest_ratio, 1.2 * last / octaves_[1]) : slowest_ratio;
    const double rest = last * ratio / (1 - ratio);
    // Any fall may be a smooth part ending, with the last octave the start of a slow one: allow for k^(-3/2).
    uncertainty_ = std::max(10 * last, 3 * rest);
    // Beyond double, a search that was too bold would be dear to check.
    if (mass_ > 1e-13 && ratio < slowest_ratio && octaves_[1] < 0.7 * octaves_[2]) {
        likely_rest_ = 0.75 * std::max(last, rest);
    }
}

// Under algebraic decay the octave sums are geometric. Stopping early avoids aliasing, and stopping late
// avoids the approach to that law; the change from one stopping place to the next measures both.
void ErrorCurve::extrapolate_if_better() {
    std::vector<double> rests;
    for (std::size_t i = 0; i + 1 < octaves_.size(); ++i) {
        const double ratio = std::min(slowest_ratio, octaves_[i] / octaves_[i + 1]);
        if (ratio == slowest_ratio && i >= 2) { // Aliasing may hide the fall of the last two.
            break;
        }
        rests.push_back(octaves_[i] * ratio / (1 - ratio));
    }
    const auto change = [&](std::size_t i) { return std::abs(rests[i] + octaves_[i] - rests[i + 1]); };
    double later_changes = 0;
    for (std::size_t stop = 2; stop + 2 < rests.size(); ++stop) {
        later_changes = std::max(later_changes / 2, change(stop - 1));
        // The slower the fall, the more an error in its ratio grows in the rest.
        const double ratio = octaves_[stop] / octaves_[stop + 1];
        const double growth = std::max(2.0, 0.5 / std::pow(1 - ratio, 2));
        // More in the last two octaves than the law and its aliases explain is the start of a slower one.
        const double explained = 1.6 * octaves_[stop] * std::pow(ratio, stop - 1) * (1 + ratio);
        const double unexplained = std::max(0.0, octaves_[0] + octaves_[1] - explained - spectrum_.noise);
        const double uncertainty = growth * std::max({later_changes, change(stop), change(stop + 1) / 4}) +
                                   rests[stop] / 1000 + 10 * unexplained;
        if (uncertainty < uncertainty_ && leak_ + rests[stop] + uncertainty < mass_) {
            end_ = spectrum_.magnitudes.size() >> stop;
            rest_ = rests[stop];
            uncertainty_ = uncertainty;
        }
    }
}

double ErrorCurve::sum_between(std::size_t begin, std::size_t end) const {
    const std::size_t first_block = end < block_size ? 1 : (begin + block_size - 1) / block_size;
    return sum_of_range(spectrum_.magnitudes, begin, std::min(end, first_block * block_size)) +
           sum_of_range(blocks_, first_block, end / block_size);
}

double ErrorCurve::error_from(std::size_t index) const {
    return leak_ + rest_ + sum_between(index, end_);
}

double ErrorCurve::error_at(long degree) const {
    return error_from((degree + spectrum_.stride - 1) / spectrum_.stride);
}

std::optional<double> ErrorCurve::crossing(double level) const {
    double error = leak_ + rest_;
    if (!(error < level)) {
        return std::nullopt;
    }
    // By octaves, then by blocks, then entry by entry.
    std::size_t index = end_;
    for (std::size_t octave = std::countr_zero(spectrum_.magnitudes.size() / end_);
         index > block_size && error + octaves_[octave] < level; index /= 2) {
        error += octaves_[octave++];
    }
    for (; index >= block_size && error + blocks_[index / block_size - 1] < level; index -= block_size) {
        error += blocks_[index / block_size - 1];
    }
    while (index-- > 0) {
        const double before = error + spectrum_.magnitudes[index];
        if (before >= level) {
            const double share = error > 0 ? std::log(before / level) / std::log(before / error) : 1;
            return static_cast<double>(index) + std::clamp(share, 1e-6, 1 - 1e-6);
        }
        error = before;
    }
    return 0;
}

std::optional<DegreeRange> ErrorCurve::range(double extra) const {
    const auto latest = crossing(mass_ - uncertainty_ - extra);
    if (!latest) {
        return std::nullopt;
    }
    const auto degree = [&](double index) { return spectrum_.stride * static_cast<long>(index) + 1; };
    return DegreeRange{degree(*crossing(mass_ + uncertainty_ + extra)), degree(*latest)};
}

double ErrorCurve::merit() const {
    const auto stride = static_cast<double>(spectrum_.stride);
    if (const auto latest = crossing(mass_ - allowance())) {
        return stride * *latest;
    }
    const double shortfall = std::log((leak_ + rest_ + allowance()) / mass_);
    return stride * static_cast<double>(spectrum_.magnitudes.size()) * (1 + shortfall);
}

double ErrorCurve::distance_from(const ErrorCurve& coarser) const {
    const auto place = crossing(mass_);
    if (!place || *place >= static_cast<double>(coarser.end_)) {
        return HUGE_VAL;
    }
    const auto index = static_cast<std::size_t>(*place);
    double distance = std::abs(error_from(index) - coarser.error_from(index));
    for (std::size_t j = 0; j < index; ++j) {
        // Large entries were rounded to double, which says nothing about the grids.
        const double size = spectrum_.magnitudes[j];
        const double gap = std::abs(size - coarser.spectrum_.magnitudes[j]);
        distance += gap > 1e-11 * size ? gap : 0;
    }
    return distance;
}

bool ErrorCurve::limited_by_roundoff() const {
    // An octave holds more round-off than the one before, and never more of a continuous profile.
    const bool ends_flat = octaves_[0] > 1.15 * octaves_[1] && octaves_[0] < 1e7 * spectrum_.noise;
    return ends_flat || 4 * spectrum_.noise > uncertainty_;
}

std::optional<double> ErrorCurve::forecast() const {
    constexpr double least_fall = 0.1;
    if (octaves_.size() < 5 || octaves_[2] < std::max(mass_, 100 * spectrum_.noise)) {
        return std::nullopt;
    }
    const double earlier_fall = std::log(octaves_[4] / octaves_[3]);
    const double fall = std::log(octaves_[3] / octaves_[2]);
    if (!(std::min(earlier_fall, fall) > least_fall) || octaves_[1] > octaves_[2]) {
        return std::nullopt;
    }
    const double degree = static_cast<double>(spectrum_.stride * spectrum_.magnitudes.size()) / 8;
    return degree_after_fall(std::log(octaves_[2] / mass_),
                             {degree, fall, std::max(1.0, fall / earlier_fall)});
}

double degree_after_fall(double log_fall, Decline decline) {
    while (log_fall > 0 && std::isfinite(decline.degree)) {
        decline.fall *= decline.growth;
        decline.degree *= std::exp2(std::min(1.0, log_fall / decline.fall));
        log_fall -= decline.fall;
    }
    return decline.degree;
}

} // namespace scalelaw::theory
