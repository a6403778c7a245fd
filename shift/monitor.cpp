#include "shift/monitor.hpp"

#include "numerics/core/errors.hpp"
#include "shift/drift.hpp"
#include "shift/repeats.hpp"
#include "shift/window_test.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace scalelaw::shift {

struct Layout {
    Eigen::Index window;
    Blocks blocks;
};

namespace {
using Eigen::Index;
using numerics::Cloud;
using numerics::InputError;

Index window_for(Index usable_rows, const MonitorOptions& options) {
    constexpr Index usual_window = 200;
    const Index widest = usable_rows / least_reference_windows;
    const Index window = options.window.value_or(std::clamp<Index>(widest, 2, usual_window));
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

/// More rows of the reference would add to the time of a window's test, and next to nothing to its power.
Index tested_rows(Index rows, Index window) {
    return std::min(rows, std::max<Index>(2000, 20 * window));
}

Layout layout_for(const Cloud& reference, Index usable_rows, const MonitorOptions& options, double level) {
    const Dependence dependence = options.independent ? Dependence() : Dependence(reference);
    const Index first = window_for(usable_rows, options);
    const Index widest = options.window ? first : std::min(max_window, usable_rows / least_reference_windows);
    for (Index window = first;; window = std::min(widest, window + window / 2)) {
        if (const auto blocks =
                independent_blocks(dependence, tested_rows(reference.rows(), window), window, level)) {
            return {window, *blocks};
        }
        if (window == widest) {
            refuse_dependence(dependence, reference.rows(),
                              fmt::format("the reference and windows of {} rows hold too few independent "
                                          "stretches for this run length",
                                          window));
        }
    }
}

} // namespace

struct Monitor::State {
    MonitorOptions options;
    double level;
    Layout layout;
    std::optional<Repeats> repeats;
    std::vector<std::size_t> origin; ///< The row in the reference of each of `baseline`.
    Cloud baseline;
    std::optional<WindowTest> independent_test{};
    std::optional<Geometry> reduction{};
    std::optional<Drift> drift{};
    numerics::Seed seed = numerics::Seed(options.seed)["monitor"];
    std::size_t windows = 0;

    Cloud reduced(const Cloud& points) const { return reduction ? (*reduction)(points) : points; }

    /// Blocks are too few to calibrate once for all windows: the oddest of them would set the threshold. So
    /// each window is relabelled with the reference, at first only often enough to clear a healthy one.
    TestResult test_blocks(const Cloud& window, bool describe) const {
        TestOptions test{level,          255,
                         options.reduce, static_cast<std::size_t>(layout.blocks.length),
                         seed[windows],  describe ? 1 : level};
        TestResult result = permutation_test(baseline, window, test);
        if (result.p_value <= 3 * level + 0.02) {
            test.permutations = std::lround(10 / level) - 1;
            result = permutation_test(baseline, window, test);
        }
        return result;
    }
};

Monitor::Monitor(const Cloud& reference, const MonitorOptions& options) {
    if (options.run_length < 2 || options.run_length > max_run_length) {
        throw InputError(fmt::format("the run length must be from 2 to {}", max_run_length));
    }
    require_comparable(reference, "the reference");
    // A window's own test loses little at a lower level, while the delay on a drift depends on all that it
    // can get.
    constexpr double share_for_windows = 0.3;
    const double rate = 1 / static_cast<double>(options.run_length);
    const double level = share_for_windows * rate;
    auto repeats = options.independent ? std::nullopt : std::optional(Repeats(reference, {}));
    std::vector<std::size_t> rows = repeats ? repeats->reference_rows() : all_rows(reference.rows());
    const Layout layout =
        layout_for(reference(rows, Eigen::indexing::all),
                   reference.rows() - (options.reduce ? reference.rows() / 5 : 0), options, level);
    if (std::ssize(rows) < 3 * layout.window) {
        repeats.reset();
        rows = all_rows(reference.rows());
    }
    state_ = std::make_unique<State>(State{options, level, layout, std::move(repeats), {}, {}});
    State& state = *state_;

    rows = in_blocks(rows, layout.blocks);
    const Index length = layout.blocks.length;
    const Index blocks = std::ssize(rows) / length;
    for (const std::size_t block : numerics::RandomStream(state.seed["order"]).permutation(blocks)) {
        std::copy_n(&rows[block * length], length, std::back_inserter(state.origin));
    }
    if (options.reduce) {
        const auto kept = state.origin.end() - blocks / 5 * length;
        state.reduction.emplace(reference(std::vector(kept, state.origin.end()), Eigen::indexing::all),
                                options.reduce);
        state.origin.erase(kept, state.origin.end());
    }
    const Index used_rows = layout.window / layout.blocks.period * length;
    state.drift.emplace(state.reduced(reference(state.origin, Eigen::indexing::all)),
                        Drift::Design{used_rows, length, rate - level}, state.seed["drift"]);
    state.origin.resize(std::min<std::size_t>(
        state.origin.size(), tested_rows(reference.rows(), layout.window) / layout.blocks.period * length));
    state.baseline = reference(state.origin, Eigen::indexing::all);
    if (length == 1) {
        state.independent_test.emplace(
            state.baseline, state.reduction ? *state.reduction : Geometry(state.baseline, std::nullopt),
            used_rows, level, state.seed["labels"]);
    }
}

Monitor::Monitor(Monitor&& other) noexcept = default;
Monitor& Monitor::operator=(Monitor&& other) noexcept = default;
Monitor::~Monitor() = default;

Index Monitor::window_rows() const {
    return state_->layout.window;
}

Blocks Monitor::blocks() const {
    return state_->layout.blocks;
}

WindowVerdict Monitor::check(const Cloud& window) {
    State& state = *state_;
    if (window.rows() != window_rows() || window.cols() != state.baseline.cols()) {
        throw InputError(fmt::format("a window must have {} rows of {} columns, not {} of {}", window_rows(),
                                     state.baseline.cols(), window.rows(), window.cols()));
    }
    std::vector<bool> counts(window.rows());
    for (const std::size_t row : state.repeats ? state.repeats->rows_of(window) : all_rows(window.rows())) {
        counts[row] = is_usable_row(window.row(static_cast<Index>(row)));
    }

    // A row that does not count gives way to one of the reference's last, which a window replaces in any
    // case.
    const std::vector<std::size_t> rows = state.layout.blocks.rows_of(window.rows());
    Cloud used = window(rows, Eigen::indexing::all);
    const Index spare = state.baseline.rows() - used.rows();
    for (Index row = 0; row < used.rows(); ++row) {
        if (!counts[rows[row]]) {
            used.row(row) =
                state.baseline.row(spare + (row + static_cast<Index>(state.windows)) % used.rows());
        }
    }

    WindowVerdict verdict;
    verdict.drift = state.drift->update(state.reduced(used));
    const bool drifted = verdict.drift >= 1;
    static_cast<TestResult&>(verdict) =
        state.independent_test ? (*state.independent_test)(used, drifted) : state.test_blocks(used, drifted);
    const auto missing = std::count_if(window.rowwise().begin(), window.rowwise().end(),
                                       [](const auto& row) { return !is_usable_row(row); });
    using Cause = WindowVerdict::Cause;
    verdict.cause = verdict.p_value <= state.level ? Cause::window
                    : drifted                      ? Cause::drift
                    : 2 * missing > window.rows()  ? Cause::missing
                                                   : Cause::none;
    if (verdict.cause == Cause::drift && !state.reduction) {
        verdict.change.columns = state.drift->moved_columns();
    }
    for (Place& place : verdict.change.places) {
        std::erase_if(place.rows,
                      [&](std::size_t row) { return place.is_in_sample() && !counts[rows[row]]; });
    }
    renumber(verdict.change.places, state.origin, rows);
    if (verdict.alarm()) {
        state.drift->restart();
    }
    ++state.windows;
    return verdict;
}

std::string_view name_of(WindowVerdict::Cause cause) {
    return std::array{"none", "window", "drift", "missing"}.at(static_cast<std::size_t>(cause));
}

} // namespace scalelaw::shift
