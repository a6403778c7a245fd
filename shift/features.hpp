#pragma once

#include "shift/geometry.hpp"
#include "shift/statistic.hpp"

#include "numerics/random/stream.hpp"
#include <cstdint>

// Numbers for each point of a pool that do not depend on its labels. Their sums over the marked points see
// what the kernels dilute: one column among many, the distance from the centre, and scattered outliers.

namespace scalelaw::shift {

/// Small whole numbers, so that every sum is exact and ties stay ties.
using Features = Eigen::Matrix<std::int8_t, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

/// Each column in sixteenths of its spread, cut off at four spreads, and then the sizes of those.
Features column_features(const numerics::Cloud& points, const ColumnScales& scales);

/// Minus the squared distance of each point from the centre of the columns, after each is cut off as above.
std::vector<double> centralities(const numerics::Cloud& points, const ColumnScales& scales);

/// The same by a distance halfway to Mahalanobis's, if there are rows enough to learn the covariance.
/// Fresh rows would lie further out than these, so it serves only a pool that holds both sides.
std::vector<double> whitened_centralities(const numerics::Cloud& points, const ColumnScales& scales);

/// Each point's distance from the pool's centre, and from its nearest neighbour, enter by their ranks.
Features rank_features(std::span<const ProbeReading> readings);

/// Random Fourier features of the two widest kernels. `points` are in units of the median distance.
Features wave_features(const numerics::Cloud& points, numerics::Seed seed);

/// Sums of features over the points of one block, or of a whole side.
Eigen::ArrayXd sum_of(const Features& features);
Eigen::ArrayXd sum_of_squares(const Features& features);

/// The mean and the deviation, over all labellings, of each feature's sum over the marked points.
struct SumLaw {
    SumLaw(const Features& features, const Labelling& labelling);

    /// From the sums over the whole pool of the blocks' sums, and of their squares.
    SumLaw(const Eigen::ArrayXd& total, const Eigen::ArrayXd& squares, const Labelling& labelling);

    Eigen::ArrayXd deviations(const Eigen::Ref<const Eigen::ArrayXd>& sums) const {
        return (sums - mean) * inverse_deviation;
    }

    Eigen::ArrayXd mean;
    Eigen::ArrayXd inverse_deviation;
};

/// The log of the mean evidence that one of the features has moved, from their sums in deviations.
double column_evidence(const Eigen::ArrayXd& deviations);

/// Sets `radial` and `outliers` from the sums of rank_features.
void read_ranks(const Eigen::Ref<const Eigen::ArrayXd>& sums, const SumLaw& law, PoolSizes sizes,
                Statistic& statistic);

/// Sets the two widest discrepancies, up to a factor and an offset, from the sums of wave_features.
void read_waves(const Eigen::Ref<const Eigen::ArrayXd>& sums, const SumLaw& law, Statistic& statistic);

/// The log likelihood ratio for the sample's having `count` of the `among` loneliest points; 0 for too few.
double outlier_evidence(double count, double among, double sample_share);

/// The points of a pool, from the furthest from any other to the nearest.
std::vector<std::size_t> by_loneliness(std::span<const ProbeReading> readings);

/// How sharply the distances fall after each of the first quarter of the points in that order. In a smooth
/// tail these are about standard exponential, so a large one is its own log likelihood ratio.
std::vector<double> loneliness_breaks(std::span<const ProbeReading> readings,
                                      const std::vector<std::size_t>& order);

} // namespace scalelaw::shift
