#include "shift/window_judge.hpp"

#include <algorithm>

namespace scalelaw::shift {

using Eigen::Index;
using numerics::Cloud;

// A window's own test loses little at a lower level, while the delay on a drift depends on all that it can
// get.
double window_level(const MonitorOptions& options) {
    constexpr double share_for_windows = 0.3;
    return share_for_windows * (1 / static_cast<double>(options.run_length));
}

// More rows would add to the time of a window's test, and next to nothing to its power.
Index tested_rows(Index reference_rows, Index window) {
    return std::min(reference_rows, std::max<Index>(2000, 20 * window));
}

WindowJudge::WindowJudge(const Cloud& reference, std::vector<std::size_t> rows, const Layout& layout,
                         const MonitorOptions& options)
    : options_(options), layout_(layout), level_(window_level(options)),
      seed_(numerics::Seed(options.seed)["monitor"]) {
    rows = in_blocks(rows, layout.in_reference);
    const Index length = layout.in_reference.length;
    const Index blocks = std::ssize(rows) / length;
    for (const std::size_t block : numerics::RandomStream(seed_["order"]).permutation(blocks)) {
        std::copy_n(&rows[block * length], length, std::back_inserter(origin_));
    }
    if (options.reduce) {
        const auto kept = origin_.end() - blocks / 5 * length;
        reduction_.emplace(reference(std::vector(kept, origin_.end()), Eigen::indexing::all), options.reduce);
        origin_.erase(kept, origin_.end());
    }
    const Index used_rows = layout.window / layout.in_window.period * length;
    // A reference whose rows are spaced less than the windows' may be as dependent, in an order that is lost.
    const double surplus =
        static_cast<double>(layout.in_window.period) / static_cast<double>(layout.in_reference.period);
    drift_.emplace(
        reduced(reference(origin_, Eigen::indexing::all)),
        Drift::Design{used_rows, length, surplus, 1 / static_cast<double>(options.run_length) - level_},
        seed_["drift"]);
    origin_.resize(std::min<std::size_t>(origin_.size(), tested_rows(reference.rows(), layout.window) /
                                                             layout.in_reference.period * length));
    baseline_ = reference(origin_, Eigen::indexing::all);
    if (length == 1) {
        independent_test_.emplace(baseline_, reduction_ ? *reduction_ : Geometry(baseline_, std::nullopt),
                                  used_rows, level_, seed_["labels"]);
    }
}

Cloud WindowJudge::reduced(const Cloud& points) const {
    return reduction_ ? (*reduction_)(points) : points;
}

// Blocks are too few to calibrate once for all windows: the oddest of them would set the threshold. So
// each window is relabelled with the reference, at first only often enough to clear a healthy one.
TestResult WindowJudge::test_blocks(const Cloud& window, bool describe) const {
    const auto length = static_cast<std::size_t>(layout_.in_window.length);
    TestOptions test{level_, 255, options_.reduce, length, seed_[windows_], describe ? 1 : level_};
    TestResult result = permutation_test(baseline_, window, test);
    if (result.p_value <= 3 * level_ + 0.02) {
        test.permutations = std::lround(10 / level_) - 1;
        result = permutation_test(baseline_, window, test);
    }
    return result;
}

WindowVerdict WindowJudge::check(const Cloud& window, const std::vector<bool>& counts) {
    // A row that does not count gives way to one of the reference's last, which a window replaces in any
    // case.
    const std::vector<std::size_t> rows = layout_.in_window.rows_of(window.rows());
    Cloud used = window(rows, Eigen::indexing::all);
    const Index spare = baseline_.rows() - used.rows();
    for (Index row = 0; row < used.rows(); ++row) {
        if (!counts[rows[row]]) {
            used.row(row) = baseline_.row(spare + (row + static_cast<Index>(windows_)) % used.rows());
        }
    }

    WindowVerdict verdict;
    verdict.blocks = layout_.in_window;
    verdict.drift = drift_->update(reduced(used));
    const bool drifted = verdict.drift >= 1;
    static_cast<TestResult&>(verdict) =
        independent_test_ ? (*independent_test_)(used, drifted) : test_blocks(used, drifted);
    const auto missing = std::count_if(window.rowwise().begin(), window.rowwise().end(),
                                       [](const auto& row) { return !is_usable_row(row); });
    using Cause = WindowVerdict::Cause;
    verdict.cause = verdict.p_value <= level_     ? Cause::window
                    : drifted                     ? Cause::drift
                    : 2 * missing > window.rows() ? Cause::missing
                                                  : Cause::none;
    if (verdict.cause == Cause::drift && !reduction_) {
        verdict.change.columns = drift_->moved_columns();
    }
    for (Place& place : verdict.change.places) {
        std::erase_if(place.rows,
                      [&](std::size_t row) { return place.is_in_sample() && !counts[rows[row]]; });
    }
    renumber(verdict.change.places, origin_, rows);
    if (verdict.alarm()) {
        drift_->restart();
    }
    ++windows_;
    return verdict;
}

} // namespace scalelaw::shift
