#include "shift/statistic.hpp"

#include <cmath>

namespace scalelaw::shift {
namespace {

// These constants set the power of the test. Its level does not depend on them.

/// Each probe is tuned to a shift of this many standard deviations, with log odds of at most `steepest_tilt`.
constexpr float target_deviations = 3;
constexpr float steepest_tilt = 4;
/// Probes share the prior of their bandwidth as the cube of their mass, since a fine change shows as a tight
/// group in the pool, whatever the labels. This much is held back, lest a lone close pair take it all.
constexpr double unclaimed_prior = 4;
/// A fine deficit needs a tight group in the reference, which is the rarer change.
constexpr float deficit_penalty = 1.5F;

/// With marks l, MMD² is pair_weight·Σ lᵢ(Pᵢ - mass_share·massᵢ) + pool_weight·Σ massᵢ.
struct DiscrepancyWeights {
    double pool_weight;
    double pair_weight;
    double mass_share;

    explicit DiscrepancyWeights(PoolSizes sizes) {
        const auto m = static_cast<double>(sizes.unmarked);
        const auto n = static_cast<double>(sizes.marked);
        pool_weight = 1 / (m * (m - 1));
        pair_weight = 1 / (n * (n - 1)) + pool_weight + 2 / (m * n);
        mass_share = (2 * pool_weight + 2 / (m * n)) / pair_weight;
    }
};

Bands bands_of(const numerics::simd::PerBand& values) {
    return Eigen::Map<const Bands>(values.data());
}

} // namespace

Bands probe_bandwidths() {
    return Bands::LinSpaced(std::log(0.04F), 0).exp();
}

PoolSizes Labelling::sizes() const {
    const auto marked = static_cast<std::size_t>(std::ranges::count(marks, 1));
    return {marked, marks.size() - marked, sample_marked};
}

void PoolTotals::add_point(const Bands& point_mass) {
    mass += point_mass.cast<double>();
    prior += point_mass.cast<double>().cube();
}

PoolTotals& PoolTotals::operator+=(const PoolTotals& other) {
    mass += other.mass;
    prior += other.prior;
    return *this;
}

LabellingTotals& LabellingTotals::operator+=(const LabellingTotals& other) {
    sum += other.sum;
    marked_best = marked_best.max(other.marked_best);
    unmarked_best = unmarked_best.max(other.unmarked_best);
    return *this;
}

// A probe is treated as `effective` equal neighbours, each on the centre's side with probability `share`.
// Its evidence is the log likelihood ratio of raising those odds by `tilt`, the centre being on that side
// for certain. That is linear in the probe, and unlike a z-score it stays fair to unequal samples.
numerics::simd::ProbeTerms probe_terms(const Bands& mass, const Bands& squares, PoolSizes sizes) {
    const float marked_share = static_cast<float>(sizes.marked) / static_cast<float>(sizes.total());
    // A lone point has no neighbours. This floor, and its square, keep every quotient within the range of
    // float.
    constexpr float least_mass = 1e-15F;
    const Bands some_mass = mass.max(least_mass);
    const Bands count_per_mass = some_mass / squares.max(1e-30F);
    const Bands effective = some_mass * count_per_mass;
    const Bands tilt =
        (target_deviations / (effective * (marked_share * (1 - marked_share))).sqrt()).min(steepest_tilt);
    const Bands odds_gain = tilt.exp() - 1;
    const Bands log_prior = 3 * some_mass.log();
    const auto offset = [&](float share, bool is_sample) -> Bands {
        return log_prior - std::log(share) - effective * (1 + share * odds_gain).log() -
               (is_sample ? 0 : deficit_penalty);
    };
    const Bands slope = tilt * count_per_mass;
    using numerics::per_band;
    return {per_band(static_cast<float>(DiscrepancyWeights(sizes).mass_share) * mass), per_band(slope),
            per_band(offset(marked_share, sizes.sample_marked)), per_band(-slope),
            per_band(offset(1 - marked_share, !sizes.sample_marked) + slope * mass)};
}

StatisticReader::StatisticReader(const PoolTotals& totals, PoolSizes sizes)
    : pair_weight_(DiscrepancyWeights(sizes).pair_weight),
      pool_term_(DiscrepancyWeights(sizes).pool_weight * totals.mass),
      log_prior_total_((numerics::simd::bands * (totals.prior + unclaimed_prior)).log().cast<float>()) {}

Statistic StatisticReader::operator()(const LabellingTotals& probes) const {
    return {pair_weight_ * probes.sum + pool_term_,
            (probes.marked_best.max(probes.unmarked_best) - log_prior_total_).maxCoeff()};
}

// Sums over a block of 32 points are in single precision, and cancel against the pool's term.
Statistic StatisticReader::lower_bound(const LabellingTotals& probes) const {
    // That is 32 roundings of 2^-24 each. The scan is a difference of terms of up to about 1000.
    constexpr double sum_rounding = 2e-6;
    constexpr double scan_rounding = 1000 * sum_rounding;
    const Statistic found = (*this)(probes);
    return {found.discrepancy - sum_rounding * pool_term_, found.scan - scan_rounding};
}

Observation observe(std::span<const ProbeReading> readings, const Labelling& labelling) {
    const PoolSizes sizes = labelling.sizes();
    PoolTotals totals;
    for (const ProbeReading& reading : readings) {
        totals.add_point(reading.mass.cast<float>());
    }
    const StatisticReader reader(totals, sizes);

    LabellingTotals probes;
    Observation seen;
    for (std::size_t point = 0; point < readings.size(); ++point) {
        const Bands probe = readings[point].marked.cast<float>();
        const auto terms =
            probe_terms(readings[point].mass.cast<float>(), readings[point].squares.cast<float>(), sizes);
        Bands candidate;
        if (labelling.marks[point] != 0) {
            probes.sum += (probe - bands_of(terms.centre)).cast<double>();
            candidate = bands_of(terms.marked_slope) * probe + bands_of(terms.marked_offset);
            probes.marked_best = probes.marked_best.max(candidate);
        } else {
            candidate = bands_of(terms.unmarked_slope) * probe + bands_of(terms.unmarked_offset);
            probes.unmarked_best = probes.unmarked_best.max(candidate);
        }
        seen.evidence.emplace_back(candidate - reader.log_prior_total());
    }
    seen.statistic = reader(probes);
    seen.least_statistic = reader.lower_bound(probes);
    return seen;
}

} // namespace scalelaw::shift
