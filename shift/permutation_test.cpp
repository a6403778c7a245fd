#include "shift/permutation_test.hpp"

#include "numerics/kernels/near_blocks.hpp"
#include "numerics/statistics/summary.hpp"
#include "shift/relabelling.hpp"

#include <algorithm>
#include <boost/math/distributions/normal.hpp>

namespace scalelaw::shift {

namespace {
using numerics::Cloud;

Cloud rows_from(const Cloud& reference, const Cloud& sample, const std::vector<std::size_t>& origin) {
    Cloud pool(origin.size(), reference.cols());
    for (Eigen::Index row = 0; row < pool.rows(); ++row) {
        const auto from = static_cast<Eigen::Index>(origin[row]);
        pool.row(row) = from < reference.rows() ? reference.row(from) : sample.row(from - reference.rows());
    }
    return pool;
}

Labelling labelling_of(const std::vector<std::size_t>& origin, std::size_t reference_rows,
                       const TestOptions& options) {
    Labelling labelling{std::vector<std::uint8_t>(origin.size()), origin.size() <= 2 * reference_rows,
                        options.block_length};
    labelling.block_order.resize(options.block_length > 1 ? origin.size() : 0);
    for (std::size_t point = 0; point < origin.size(); ++point) {
        labelling.marks[point] = (origin[point] >= reference_rows) == labelling.sample_marked ? 1 : 0;
        if (options.block_length > 1) {
            labelling.block_order[origin[point]] = static_cast<std::uint32_t>(point);
        }
    }
    return labelling;
}

} // namespace

TestResult permutation_test(const Cloud& reference, const Cloud& sample, const TestOptions& options) {
    // Once the pool is shuffled, nothing computed from it, not even a rounding error, knows the labels.
    auto origin = numerics::RandomStream(options.seed["order"]).permutation(reference.rows() + sample.rows());
    Cloud pool = rows_from(reference, sample, origin);
    if ((pool.rowwise() - pool.row(0)).isZero(0)) {
        return {};
    } // Only rounding could rank the labellings.
    const Geometry geometry(pool, options.reduce);
    pool = geometry(pool);
    const numerics::DistanceShells shells(pool, probe_bandwidths());
    const ColumnScales scales(pool);
    PoolFeatures features;
    if (pool.rows() > most_points_for_all_pairs) {
        const std::vector<std::size_t> order = numerics::compact_order(pool);
        pool = pool(order, Eigen::indexing::all).eval();
        std::ranges::transform(order, origin.begin(),
                               [shuffled = origin](std::size_t row) { return shuffled[row]; });
        constexpr std::size_t neighbour_blocks = 48;
        features.near_blocks = numerics::near_blocks(pool, neighbour_blocks);
        features.waves = wave_features(pool / shells.frame().unit, options.seed["waves"]);
    }
    features.columns = column_features(pool, scales);
    features.centrality = whitened_centralities(pool, scales);

    const Labelling labelling = labelling_of(origin, reference.rows(), options);
    const Relabelling relabelling = relabel({pool, shells.frame()}, shells, features, labelling,
                                            options.permutations + 1, options.seed["labels"]);
    const Calibration calibration(relabelling.statistic, Reuse::one_sample);
    const double score = calibration.score(relabelling.statistic.front());
    TestResult result{static_cast<double>(calibration.reaching(score)) /
                          static_cast<double>(relabelling.statistic.size()),
                      score, shells.frame().unit, geometry.standardises()};
    if (result.p_value <= options.locate_below) {
        auto& places = result.change.places;
        places = locate_changes({pool, labelling, relabelling.readings, result.median_distance},
                                relabelling.statistic.front(), calibration, options.level);
        result.change.columns =
            changed_columns(rows_from(reference, sample, origin), labelling, places, options.level);
        for (Place& place : places) {
            for (std::size_t& row : place.rows) {
                row = origin[row] - (place.is_in_sample() ? reference.rows() : 0);
            }
        }
    }
    return result;
}

std::vector<std::size_t> changed_columns(const Cloud& pool, const Labelling& labelling,
                                         const std::vector<Place>& places, double level) {
    const ColumnScales scales(pool);
    const Features features = column_features(pool, scales);
    Eigen::ArrayXd sums = Eigen::ArrayXd::Zero(features.cols());
    for (Eigen::Index point = 0; point < pool.rows(); ++point) {
        if (labelling.marks[point] != 0) {
            sums += features.row(point).transpose().cast<double>().array();
        }
    }
    const Eigen::ArrayXd deviations = SumLaw(features, labelling).deviations(sums).abs();
    const double chance = quantile(
        complement(boost::math::normal(), std::min(level, 0.05) / 2 / static_cast<double>(features.cols())));
    Eigen::ArrayXd strength = deviations.head(pool.cols()).max(deviations.tail(pool.cols())) / chance;
    for (const Place& place : places) {
        if (place.kind == Place::Kind::outliers) {
            constexpr double far_spreads = 3;
            const Cloud sizes = scales.standardised(pool(place.rows, Eigen::indexing::all)).cwiseAbs();
            for (Eigen::Index column = 0; column < pool.cols(); ++column) {
                strength(column) = std::max(
                    strength(column),
                    numerics::median({sizes.col(column).begin(), sizes.col(column).end()}) / far_spreads);
            }
        }
    }
    std::vector<std::size_t> columns;
    for (Eigen::Index column = 0; column < pool.cols(); ++column) {
        if (strength(column) >= 1) {
            columns.push_back(column);
        }
    }
    std::ranges::stable_sort(
        columns, {}, [&](std::size_t column) { return -strength(static_cast<Eigen::Index>(column)); });
    return columns;
}

} // namespace scalelaw::shift
