#include "shift/features.hpp"

#include "numerics/parallel/parallel.hpp"
#include "numerics/statistics/moments.hpp"
#include "numerics/statistics/summary.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <ranges>

namespace scalelaw::shift {

namespace {
using Eigen::ArrayXd;
using Eigen::Index;

/// The largest size of a feature. With it, sums over 2^18 points are exact in single precision.
constexpr double full_scale = 64;

/// Legendre polynomials of the rank, as in Neyman's smooth test.
constexpr Index radial_terms = 6;

constexpr Index waves_per_band = 128;

template <class Key>
std::vector<std::size_t> order_by(std::span<const ProbeReading> readings, const Key& key) {
    std::vector<std::pair<double, std::size_t>> keyed(readings.size());
    for (std::size_t point = 0; point < keyed.size(); ++point) {
        keyed[point] = {key(readings[point]), point};
    }
    std::ranges::sort(keyed);
    return {std::from_range, std::views::transform(keyed, [](const auto& entry) { return entry.second; })};
}

/// The numbers of loneliest points that are tried: 2, 3, 4, 6, 8, 11, ..., up to an eighth of the pool.
Index next_rung(Index rung) {
    return rung + (rung + 2) / 3;
}

Index rung_count(std::size_t points) {
    Index count = 0;
    for (Index rung = 2; 8 * rung <= static_cast<Index>(points); rung = next_rung(rung)) {
        ++count;
    }
    return count;
}

double log_mean_exp(const ArrayXd& values) {
    const double top = values.maxCoeff();
    return top + std::log(static_cast<double>((values - top).max(-40).cast<float>().exp().mean()));
}

} // namespace

Features column_features(const numerics::Cloud& points, const ColumnScales& scales) {
    Features features(points.rows(), 2 * points.cols());
    features.leftCols(points.cols()) =
        (16 * scales.standardised(points).array()).min(full_scale).max(-full_scale).cast<std::int8_t>();
    features.rightCols(points.cols()) = features.leftCols(points.cols()).cwiseAbs();
    return features;
}

std::vector<double> centralities(const numerics::Cloud& points, const ColumnScales& scales) {
    std::vector<double> values(points.rows());
    const Eigen::RowVectorXd reach = most_spreads * scales.spread;
    const double unit = reach.maxCoeff() > 0 ? reach.maxCoeff() : 1;
    for (Index row = 0; row < points.rows(); ++row) {
        values[row] = -((points.row(row) - scales.centre).cwiseAbs().cwiseMin(reach) / unit).squaredNorm();
    }
    return values;
}

std::vector<double> whitened_centralities(const numerics::Cloud& points, const ColumnScales& scales) {
    constexpr Index most_columns = 64;
    constexpr Index rows_a_column = 10;
    if (points.cols() > std::min(most_columns, points.rows() / rows_a_column) || scales.spread.isZero(0)) {
        return centralities(points, scales);
    }
    constexpr double ridge = 0.01; // For columns that are sums of others.
    const Eigen::VectorXd widths = scales.spread / scales.spread.maxCoeff();
    const Eigen::MatrixXd cut =
        widths.asDiagonal() *
        scales.standardised(points).cwiseMin(most_spreads).cwiseMax(-most_spreads).transpose();
    Eigen::MatrixXd covariance = cut * cut.transpose() / static_cast<double>(points.rows());
    covariance.diagonal().array() += ridge;
    const Eigen::MatrixXd weights = numerics::symmetric_power(covariance, -0.5);
    std::vector<double> values(points.rows());
    Eigen::VectorXd point;
    // One at a time, so that equal rows are rounded alike and still tie.
    for (Index row = 0; row < points.rows(); ++row) {
        point = cut.col(row);
        values[row] = -point.dot(weights.lazyProduct(point));
    }
    return values;
}

Features rank_features(std::span<const ProbeReading> readings) {
    const auto count = static_cast<Index>(readings.size());
    Features features = Features::Zero(count, radial_terms + rung_count(readings.size()) + 1);
    const auto inward = order_by(readings, [](const ProbeReading& reading) { return reading.centrality; });
    // Points that tie share a rank, so that their order in the pool says nothing.
    for (Index first = 0, end = 0; first < count; first = end) {
        while (end < count && readings[inward[end]].centrality == readings[inward[first]].centrality) {
            ++end;
        }
        const double x = static_cast<double>(first + end) / static_cast<double>(count) - 1;
        Eigen::Matrix<double, 1, radial_terms + 1> legendre;
        legendre.head<2>() << 1, x;
        for (Index k = 1; k < radial_terms; ++k) {
            legendre(k + 1) = ((2 * k + 1) * x * legendre(k) - k * legendre(k - 1)) / (k + 1);
        }
        for (Index rank = first; rank < end; ++rank) {
            features.row(static_cast<Index>(inward[rank])).head<radial_terms>() =
                (full_scale * legendre.tail<radial_terms>()).cast<std::int8_t>();
        }
    }
    const std::vector<std::size_t> lonely = by_loneliness(readings);
    for (Index column = radial_terms, rung = 2; column + 1 < features.cols();
         ++column, rung = next_rung(rung)) {
        for (Index rank = 0; rank < rung && readings[lonely[rank]].nearest > readings[lonely[rung]].nearest;
             ++rank) {
            features(static_cast<Index>(lonely[rank]), column) = 1;
        }
    }
    // The last feature marks the points beyond the innermost clear break, if there is one.
    constexpr double clear_break = 12;
    const std::vector<double> breaks = loneliness_breaks(readings, lonely);
    const auto beyond = breaks.rend() - std::find_if(breaks.rbegin(), breaks.rend(),
                                                     [](double size) { return size > clear_break; });
    for (Index rank = 0; rank < beyond; ++rank) {
        features(static_cast<Index>(lonely[rank]), features.cols() - 1) = 1;
    }
    return features;
}

Features wave_features(const numerics::Cloud& points, numerics::Seed seed) {
    Eigen::MatrixXf frequencies =
        numerics::RandomStream(seed).normal_cloud(points.cols(), 2 * waves_per_band).cast<float>();
    frequencies.leftCols(waves_per_band) /= probe_bandwidths()(numerics::simd::bands - 2);
    Features features(points.rows(), 4 * waves_per_band);
    constexpr Index rows_at_once = 1024;
    numerics::parallel_for((points.rows() + rows_at_once - 1) / rows_at_once, [&](std::size_t part) {
        const auto first = static_cast<Index>(part) * rows_at_once;
        const Index rows = std::min(rows_at_once, points.rows() - first);
        const Eigen::ArrayXXf phases =
            points.middleRows(first, rows).cwiseMin(1e3).cwiseMax(-1e3).cast<float>() * frequencies;
        for (const Index band : {0, 1}) {
            const auto own = phases.middleCols(band * waves_per_band, waves_per_band);
            const Eigen::ArrayXXf cosines = own.cos() * full_scale;
            const Eigen::ArrayXXf sines = own.sin() * full_scale;
            features.block(first, 2 * band * waves_per_band, rows, waves_per_band) =
                cosines.cast<std::int8_t>();
            features.block(first, (2 * band + 1) * waves_per_band, rows, waves_per_band) =
                sines.cast<std::int8_t>();
        }
    });
    return features;
}

ArrayXd sum_of(const Features& features) {
    Eigen::RowVectorXi sum = Eigen::RowVectorXi::Zero(features.cols());
    for (const auto& row : features.rowwise()) {
        sum += row.cast<int>();
    }
    return sum.transpose().cast<double>();
}

ArrayXd sum_of_squares(const Features& features) {
    Eigen::RowVectorXi sum = Eigen::RowVectorXi::Zero(features.cols());
    for (const auto& row : features.rowwise()) {
        sum += row.cast<int>().cwiseAbs2();
    }
    return sum.transpose().cast<double>();
}

SumLaw::SumLaw(const Features& features, const Labelling& labelling) {
    const auto length = static_cast<Index>(labelling.block_length);
    ArrayXd squares = ArrayXd::Zero(features.cols());
    Eigen::RowVectorXi block(features.cols());
    for (Index first = 0; first < features.rows(); first += length) {
        block.setZero();
        for (Index point = first; point < first + length; ++point) {
            block += features.row(labelling.in_block_order(point)).cast<int>();
        }
        squares += block.transpose().cast<double>().array().square();
    }
    *this = {sum_of(features), squares, labelling};
}

SumLaw::SumLaw(const ArrayXd& total, const ArrayXd& squares, const Labelling& labelling) {
    const auto blocks = static_cast<Index>(labelling.marks.size() / labelling.block_length);
    const double share =
        static_cast<double>(labelling.sizes().marked) / static_cast<double>(labelling.marks.size());
    const ArrayXd variance =
        (squares - total.square() / blocks) * (share * (1 - share) * blocks / (blocks - 1));
    mean = share * total;
    inverse_deviation = (variance > 1e-3).select(variance.rsqrt(), 0.0);
}

// Here and below a move has a normal prior, whose variance is `spread` times that of the sum.
double column_evidence(const ArrayXd& deviations) {
    constexpr double spread = 15;
    return log_mean_exp(deviations.square() * (spread / (2 + 2 * spread))) - std::log(1 + spread) / 2;
}

void read_ranks(const Eigen::Ref<const ArrayXd>& sums, const SumLaw& law, PoolSizes sizes,
                Statistic& statistic) {
    constexpr double spread = 4;
    Eigen::Array<double, radial_terms, 1> nested =
        law.deviations(sums).head<radial_terms>().square() * (spread / (2 + 2 * spread)) -
        std::log(1 + spread) / 2;
    std::partial_sum(nested.begin(), nested.end(), nested.begin());
    statistic.radial = log_mean_exp(nested);

    const double marked_share = static_cast<double>(sizes.marked) / static_cast<double>(sizes.total());
    statistic.outliers = 0;
    for (Index column = radial_terms; column < sums.size(); ++column) {
        const double among = std::round(law.mean(column) / marked_share);
        const double evidence = sizes.sample_marked
                                    ? outlier_evidence(sums(column), among, marked_share)
                                    : outlier_evidence(among - sums(column), among, 1 - marked_share);
        constexpr double odds_for_a_break = 2.5;
        statistic.outliers =
            std::max(statistic.outliers,
                     evidence + (evidence > 0 && column + 1 == sums.size() ? odds_for_a_break : 0));
    }
}

void read_waves(const Eigen::Ref<const ArrayXd>& sums, const SumLaw& law, Statistic& statistic) {
    const ArrayXd squares = (sums - law.mean).square();
    statistic.discrepancy.tail<2>() << squares.head(2 * waves_per_band).sum(),
        squares.tail(2 * waves_per_band).sum();
}

double outlier_evidence(double count, double among, double sample_share) {
    if (count <= among * sample_share) {
        return 0;
    }
    const auto term = [among](double part, double share) {
        return part > 0 ? part * std::log(part / (among * share)) : 0;
    };
    return term(count, sample_share) + term(among - count, 1 - sample_share);
}

std::vector<std::size_t> by_loneliness(std::span<const ProbeReading> readings) {
    return order_by(readings, [](const ProbeReading& reading) { return -reading.nearest; });
}

std::vector<double> loneliness_breaks(std::span<const ProbeReading> readings,
                                      const std::vector<std::size_t>& order) {
    std::vector<double> spacings(std::max<std::size_t>(1, order.size() / 4));
    for (std::size_t k = 0; k < spacings.size(); ++k) {
        spacings[k] = static_cast<double>(k + 1) * std::log((readings[order[k]].nearest + 1e-30) /
                                                            (readings[order[k + 1]].nearest + 1e-30));
    }
    // Two points that are each other's nearest tie, and say nothing of the usual spacing.
    std::vector<double> positive = spacings;
    std::erase(positive, 0.0);
    const double usual = positive.empty() ? 1 : numerics::median(positive) / std::numbers::ln2;
    for (double& spacing : spacings) {
        spacing /= usual;
    }
    return spacings;
}

} // namespace scalelaw::shift
