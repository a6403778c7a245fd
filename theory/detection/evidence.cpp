#include "theory/detection/evidence.hpp"

#include <cmath>

namespace scalelaw::theory {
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
    const auto marked = static_cast<std::size_t>(std::count(marks.begin(), marks.end(), 1));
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

Tally& Tally::operator+=(const Tally& other) {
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
    const Bands some_mass = mass.max(1e-15F);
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

TallyReader::TallyReader(const PoolTotals& totals, PoolSizes sizes)
    : pair_weight_(DiscrepancyWeights(sizes).pair_weight),
      pool_term_(DiscrepancyWeights(sizes).pool_weight * totals.mass),
      log_prior_total_((numerics::simd::bands * (totals.prior + unclaimed_prior)).log().cast<float>()) {}

Evidence TallyReader::operator()(const Tally& tally) const {
    return {pair_weight_ * tally.sum + pool_term_,
            (tally.marked_best.max(tally.unmarked_best) - log_prior_total_).maxCoeff()};
}

// Sums over a block of 32 points are in single precision, and cancel against the pool's term.
Evidence TallyReader::lower_bound(const Tally& tally) const {
    const Evidence evidence = (*this)(tally);
    return {evidence.discrepancy - 2e-6 * pool_term_, evidence.scan - 2e-3};
}

Observation observe(std::span<const ProbeReading> readings, const Labelling& labelling) {
    const PoolSizes sizes = labelling.sizes();
    PoolTotals totals;
    for (const ProbeReading& reading : readings) {
        totals.add_point(reading.mass.cast<float>());
    }
    const TallyReader reader(totals, sizes);
    const Bands bandwidths = probe_bandwidths();

    Tally tally;
    Observation seen;
    for (std::size_t point = 0; point < readings.size(); ++point) {
        const Bands probe = readings[point].marked.cast<float>();
        const auto terms =
            probe_terms(readings[point].mass.cast<float>(), readings[point].squares.cast<float>(), sizes);
        Bands offer;
        if (labelling.marks[point] != 0) {
            tally.sum += (probe - bands_of(terms.centre)).cast<double>();
            offer = bands_of(terms.marked_slope) * probe + bands_of(terms.marked_offset);
            tally.marked_best = tally.marked_best.max(offer);
        } else {
            offer = bands_of(terms.unmarked_slope) * probe + bands_of(terms.unmarked_offset);
            tally.unmarked_best = tally.unmarked_best.max(offer);
        }
        offer -= reader.log_prior_total();
        const auto consider = [&](Eigen::Index first_band, StrongestProbe& strongest) {
            Eigen::Index band = 0;
            if (const float top = offer.tail(offer.size() - first_band).maxCoeff(&band);
                top > strongest.evidence) {
                strongest = {point, bandwidths(first_band + band), top};
            }
        };
        consider(0, seen.probe);
        consider(offer.size() / 2, seen.wide_probe);
    }
    seen.evidence = reader(tally);
    seen.least_evidence = reader.lower_bound(tally);
    return seen;
}

} // namespace scalelaw::theory
