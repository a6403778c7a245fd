#pragma once

#include "numerics/kernels/distance_shells.hpp"

#include <cmath>
#include <limits>
#include <vector>

// The statistic of `compare` and `monitor`. Reference and sample form one pool, in which the points of one
// side are marked. A probe is a Gaussian at one point of the pool, summed over the other marked points.

namespace scalelaw::shift {

using numerics::Bands;
using BandTotals = Eigen::Array<double, numerics::simd::bands, 1, Eigen::DontAlign>;

/// Geometric from 0.04 to 1, in units of the median distance.
Bands probe_bandwidths();

struct PoolSizes {
    std::size_t marked;
    std::size_t unmarked;
    bool sample_marked;

    std::size_t total() const { return marked + unmarked; }
};

/// Which points are the sample. Mark the smaller side: with the larger, MMD would be lost to cancellation.
struct Labelling {
    std::vector<std::uint8_t> marks; ///< 0 or 1.
    bool sample_marked = true;
    std::size_t block_length = 1; ///< So many points always share their mark.
    std::vector<std::uint32_t>
        block_order{}; ///< The points, block by block. Empty if they come in that order.

    Eigen::Index in_block_order(Eigen::Index place) const {
        return block_order.empty() ? place : block_order[place];
    }
    PoolSizes sizes() const;
    bool in_sample(std::size_t point) const { return (marks[point] != 0) == sample_marked; }
};

/// What one labelling of the pool says against "no shift".
struct Statistic {
    BandTotals discrepancy; ///< The unbiased MMD² at each bandwidth.
    double scan = 0;        ///< The largest log evidence of any one probe.
    double column = 0;      ///< The log evidence that one column has moved.
    double radial = 0;      ///< That the law of the distance from the centre has changed.
    double outliers = 0;    ///< That the loneliest points are the sample's.
};

/// Sums over the points of the pool that do not depend on the labels.
struct PoolTotals {
    BandTotals mass = BandTotals::Zero();
    BandTotals prior = BandTotals::Zero();

    void add_point(const Bands& point_mass);
    PoolTotals& operator+=(const PoolTotals& other);
};

/// What the probes of one labelling add up to; see simd::ProbeTerms.
struct LabellingTotals {
    BandTotals sum = BandTotals::Zero();
    Bands marked_best = Bands::Constant(-std::numeric_limits<float>::infinity());
    Bands unmarked_best = marked_best;

    LabellingTotals& operator+=(const LabellingTotals& other);
};

/// How the probe at a point enters the totals, given the sums of its kernel and of its square over the pool.
numerics::simd::ProbeTerms probe_terms(const Bands& mass, const Bands& squares, PoolSizes sizes);

/// Turns the totals of one pool into evidence.
class StatisticReader {
public:
    StatisticReader(const PoolTotals& totals, PoolSizes sizes);

    Statistic operator()(const LabellingTotals& probes) const;

    /// What normalises the prior of the probes at each bandwidth.
    const Bands& log_prior_total() const { return log_prior_total_; }

    /// The evidence, less a bound on the rounding errors of single precision.
    Statistic lower_bound(const LabellingTotals& probes) const;

private:
    double pair_weight_;
    BandTotals pool_term_;
    Bands log_prior_total_;
};

/// Kernel sums at one point of the pool, over all other points and over the marked ones.
struct ProbeReading {
    BandTotals mass = BandTotals::Zero();
    BandTotals squares = BandTotals::Zero();
    BandTotals marked = BandTotals::Zero();
    float nearest = HUGE_VALF; ///< The squared distance to the nearest other point.
    double centrality = 0;
};

struct Probe {
    std::size_t point = 0; ///< In the sample, it found an excess of the sample; if not, a deficit.
    double bandwidth = 1;  ///< In units of the median distance.
    float evidence = -std::numeric_limits<float>::infinity();
};

struct Observation {
    Statistic statistic;         ///< Its discrepancies and its scan.
    Statistic least_statistic;   ///< Lower by what rounding may have added.
    std::vector<Bands> evidence; ///< Of the probes at each point.
};

/// The evidence of one labelling, from the readings at all points.
Observation observe(std::span<const ProbeReading> readings, const Labelling& labelling);

} // namespace scalelaw::shift
