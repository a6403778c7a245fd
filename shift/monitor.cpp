#include "shift/monitor.hpp"

#include "numerics/core/errors.hpp"
#include "shift/compare.hpp"
#include "shift/relabelling.hpp"

#include <fmt/core.h>

namespace scalelaw::shift {
namespace {

using numerics::Cloud;
using numerics::InputError;

/// The threshold rests on this many calibration scores, so the alarm rate is off by about a tenth.
constexpr std::size_t tail_splits = 100;

Eigen::Index window_for(Eigen::Index usable_rows, const MonitorOptions& options) {
    constexpr Eigen::Index usual_window = 200;
    const Eigen::Index widest = usable_rows / least_reference_windows;
    const Eigen::Index window = options.window.value_or(std::clamp<Eigen::Index>(widest, 2, usual_window));
    if (window < 2 || window > max_window) {
        throw InputError(fmt::format("a window must have from 2 to {} rows", max_window));
    }
    if (window > widest) {
        throw InputError(fmt::format(
            "windows of {} rows need a reference of at least {} rows to calibrate, but it has {}{}; {}",
            window, window * least_reference_windows, usable_rows,
            options.reduce ? " after a fifth is set aside for the reduction" : "",
            widest < 2 ? "use a longer reference" : fmt::format("use a window of at most {}", widest)));
    }
    return window;
}

Labelling last_rows_marked(Eigen::Index count, Eigen::Index rows) {
    Labelling labelling{std::vector<std::uint8_t>(rows)};
    std::fill(labelling.marks.end() - count, labelling.marks.end(), 1);
    return labelling;
}

/// A reading over the unmarked points and one over the marked, as one over the pool.
ProbeReading pooled(const ProbeReading& unmarked, const ProbeReading& marked) {
    return {unmarked.mass + marked.mass, unmarked.squares + marked.squares, marked.mass};
}

} // namespace

Monitor::Baseline Monitor::baseline_of(const Cloud& reference, const MonitorOptions& options) {
    if (options.run_length < 2 || options.run_length > max_run_length) {
        throw InputError(fmt::format("the run length must be from 2 to {}", max_run_length));
    }
    require_comparable(reference, "the reference");
    const Eigen::Index set_aside = options.reduce ? reference.rows() / 5 : 0;
    Baseline baseline{window_for(reference.rows() - set_aside, options), reference.cols(), {}, {}, {}};
    baseline.origin = numerics::RandomStream(numerics::Seed(options.seed)["monitor"]["order"])
                          .permutation(reference.rows());
    if (options.reduce) {
        const std::vector<std::size_t> fitted(baseline.origin.end() - set_aside, baseline.origin.end());
        baseline.reduction.emplace(reference(fitted, Eigen::indexing::all), *options.reduce);
    }
    // More rows would add to the time, and next to nothing to the power.
    const Eigen::Index enough = std::max<Eigen::Index>(2000, 20 * baseline.window_rows);
    baseline.origin.resize(std::min(reference.rows() - set_aside, enough));
    baseline.points = reference(baseline.origin, Eigen::indexing::all);
    if (baseline.reduction) {
        baseline.points = baseline.reduction->project(baseline.points);
    }
    return baseline;
}

Monitor::Monitor(const Cloud& reference, const MonitorOptions& options)
    : baseline_(baseline_of(reference, options)), run_length_(options.run_length),
      shells_(baseline_.points, probe_bandwidths()), kernel_sums_(shells_),
      kept_(baseline_.points.topRows(baseline_.points.rows() - window_rows()), shells_.frame()),
      labelling_(last_rows_marked(window_rows(), baseline_.points.rows())),
      kept_readings_(kernel_sums_.within(kept_)), calibration_(calibrate(options.seed)) {}

Calibration Monitor::calibrate(std::uint64_t seed) const {
    return {relabel({baseline_.points, shells_.frame()}, shells_, labelling_, tail_splits * run_length_ - 1,
                    numerics::Seed(seed)["monitor"]["labels"])
                .statistic,
            Reuse::many_windows};
}

std::vector<ProbeReading> Monitor::readings_with(const Cloud& window) const {
    const numerics::PackedPoints points(window, shells_.frame());
    const auto [at_kept, across] = kernel_sums_.across(kept_, points);
    const std::vector<ProbeReading> within = kernel_sums_.within(points);
    std::vector<ProbeReading> readings(labelling_.marks.size());
    const auto rest = std::transform(kept_readings_.begin(), kept_readings_.end(), at_kept.begin(),
                                     readings.begin(), pooled);
    std::transform(across.begin(), across.end(), within.begin(), rest, pooled);
    return readings;
}

WindowVerdict Monitor::check(const Cloud& window) const {
    if (window.rows() != window_rows() || window.cols() != baseline_.columns) {
        throw InputError(fmt::format("a window must have {} rows of {} columns, not {} of {}", window_rows(),
                                     baseline_.columns, window.rows(), window.cols()));
    }
    require_comparable(window, "the window");
    const Cloud points = baseline_.reduction ? baseline_.reduction->project(window) : window;
    const Observation seen = observe(readings_with(points), labelling_);

    WindowVerdict verdict;
    // The calibration was rounded another way, and on discrete data its ties with a window must stay ties.
    verdict.score = calibration_.score(seen.least_statistic);
    const std::size_t rank = 1 + calibration_.reaching(verdict.score);
    verdict.p_value = static_cast<double>(rank) / static_cast<double>(tail_splits * run_length_);
    verdict.alarm = rank <= tail_splits;
    if (verdict.alarm) {
        Cloud pool = baseline_.points;
        pool.bottomRows(window_rows()) = points;
        const StrongestProbe probe = calibration_.probe_behind(seen, 1 / static_cast<double>(run_length_));
        verdict.place = locate_change(pool, labelling_, probe, shells_.frame().unit);
        for (std::size_t& row : verdict.place->rows) {
            row = verdict.place->excess ? row - kept_.size() : baseline_.origin[row];
        }
    }
    return verdict;
}

} // namespace scalelaw::shift
