#include "shift/window_test.hpp"

#include <algorithm>

namespace scalelaw::shift {

namespace {
using numerics::Cloud;

/// The threshold rests on this many calibration scores, so the alarm rate is off by about a seventh.
constexpr double tail_splits = 48;

Labelling last_rows_marked(Eigen::Index count, Eigen::Index rows) {
    Labelling labelling{std::vector<std::uint8_t>(rows)};
    std::fill(labelling.marks.end() - count, labelling.marks.end(), 1);
    return labelling;
}

/// A reading over the unmarked points and one over the marked, as one over the pool.
ProbeReading pooled(const ProbeReading& unmarked, const ProbeReading& marked) {
    return {unmarked.mass + marked.mass, unmarked.squares + marked.squares, marked.mass,
            std::min(unmarked.nearest, marked.nearest)};
}

} // namespace

WindowTest::WindowTest(Cloud reference, Geometry geometry, Eigen::Index window_rows, double level,
                       numerics::Seed seed)
    : reference_(std::move(reference)), geometry_(std::move(geometry)), level_(level),
      points_(geometry_(reference_)), scales_(points_), shells_(points_, probe_bandwidths()),
      kernel_sums_(shells_), labelling_(last_rows_marked(window_rows, points_.rows())),
      features_{column_features(points_, scales_), centralities(points_, scales_)},
      kept_(points_.topRows(points_.rows() - window_rows), shells_.frame()),
      kept_readings_(kernel_sums_.within(kept_)),
      kept_column_sums_(sum_of(features_.columns.topRows(points_.rows() - window_rows))),
      kept_column_squares_(sum_of_squares(features_.columns.topRows(points_.rows() - window_rows))),
      calibration_(relabel({points_, shells_.frame()}, shells_, features_, labelling_,
                           std::lround(tail_splits / level) - 1, seed)
                       .statistic,
                   Reuse::many_windows) {}

std::vector<ProbeReading> WindowTest::readings_with(const Cloud& points) const {
    const numerics::PackedPoints packed(points, shells_.frame());
    const auto [at_kept, across] = kernel_sums_.across(kept_, packed);
    const std::vector<ProbeReading> within = kernel_sums_.within(packed);
    std::vector<ProbeReading> readings(labelling_.marks.size());
    const auto rest = std::transform(kept_readings_.begin(), kept_readings_.end(), at_kept.begin(),
                                     readings.begin(), pooled);
    std::transform(across.begin(), across.end(), within.begin(), rest, pooled);
    const std::vector<double> own = centralities(points, scales_);
    for (std::size_t point = 0; point < readings.size(); ++point) {
        readings[point].centrality =
            point < kept_.size() ? features_.centrality[point] : own[point - kept_.size()];
    }
    return readings;
}

TestResult WindowTest::operator()(const Cloud& window, bool describe) const {
    const Cloud points = geometry_(window);
    const std::vector<ProbeReading> readings = readings_with(points);
    // The calibration was rounded another way, and on discrete data its ties with a window must stay ties.
    Statistic statistic = observe(readings, labelling_).least_statistic;
    const Features ranks = rank_features(readings);
    read_ranks(sum_of(ranks.bottomRows(window.rows())), SumLaw(ranks, labelling_), labelling_.sizes(),
               statistic);
    // As in a split, the deviations are those of the pool. The reference's own would be far too small for a
    // rare value.
    const Features columns = column_features(points, scales_);
    const Eigen::ArrayXd sums = sum_of(columns);
    const SumLaw law(kept_column_sums_ + sums, kept_column_squares_ + sum_of_squares(columns), labelling_);
    statistic.column = column_evidence(law.deviations(sums));

    const double score = calibration_.score(statistic);
    TestResult result{static_cast<double>(1 + calibration_.reaching(score)) /
                          std::round(tail_splits / level_),
                      score, shells_.frame().unit, geometry_.standardises()};
    if (describe || result.p_value <= level_) {
        Cloud pool = points_;
        pool.bottomRows(window.rows()) = points;
        auto& places = result.change.places;
        places = locate_changes({pool, labelling_, readings, result.median_distance}, statistic, calibration_,
                                level_);
        pool = reference_;
        pool.bottomRows(window.rows()) = window;
        result.change.columns = changed_columns(pool, labelling_, places, 0.05);
        for (Place& place : places) {
            for (std::size_t& row : place.rows) {
                row -= place.is_in_sample() ? kept_.size() : 0;
            }
        }
    }
    return result;
}

} // namespace scalelaw::shift
