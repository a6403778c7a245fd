#include "shift/monitor.hpp"

#include "numerics/core/errors.hpp"
#include "shift/dependence.hpp"
#include "shift/opening.hpp"
#include "shift/repeats.hpp"
#include "shift/window_judge.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <utility>

namespace scalelaw::shift {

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

Layout layout_for(const Dependence& dependence, Index rows, Index usable_rows,
                  const MonitorOptions& options) {
    const Index first = window_for(usable_rows, options);
    const Index widest = options.window ? first : std::min(max_window, usable_rows / least_reference_windows);
    for (Index window = first;; window = std::min(widest, window + window / 2)) {
        if (const auto blocks =
                independent_blocks(dependence, tested_rows(rows, window), window, window_level(options))) {
            return {window, *blocks, *blocks};
        }
        if (window == widest) {
            refuse_dependence(dependence, "reference", rows,
                              fmt::format("the reference and windows of {} rows hold too few independent "
                                          "stretches for this run length",
                                          window));
        }
    }
}

} // namespace

struct Monitor::State {
    MonitorOptions options;
    Index columns;
    std::optional<Repeats> repeats;
    WindowJudge judge;

    /// What it takes to calibrate again, for as long as the stream may call for that.
    struct Revision {
        Cloud reference;
        std::vector<std::size_t> rows;
        Dependence dependence;
        Layout layout; ///< As the reference alone has it.
        Opening opening{};
    };
    std::optional<Revision> revision{};

    // Blocks of a shuffled reference vary less than the stream's, so the two cannot be relabelled together.
    void learn_from(const Cloud& rows) {
        if (!revision->opening.add(rows)) {
            return;
        }
        Layout layout = revision->layout;
        const Fifths stream(revision->opening.record(), 0);
        if (const auto hidden = revision->dependence.hidden_from(layout.in_window, stream)) {
            layout.in_reference = {};
            layout.in_window = {1, std::min(independent_spacing(*hidden), layout.window / 2)};
        }
        if (layout != judge.layout()) {
            judge = WindowJudge(revision->reference, revision->rows, layout, options);
        }
        if (revision->opening.is_over()) {
            revision.reset();
        }
    }
};

Monitor::Monitor(const Cloud& reference, const MonitorOptions& options) {
    if (options.run_length < 2 || options.run_length > max_run_length) {
        throw InputError(fmt::format("the run length must be from 2 to {}", max_run_length));
    }
    require_comparable(reference, "the reference");
    auto repeats = options.independent ? std::nullopt : std::optional(Repeats(reference, {}));
    std::vector<std::size_t> rows = repeats ? repeats->reference_rows() : all_rows(reference.rows());
    const Dependence dependence =
        options.independent ? Dependence() : Dependence(Record(reference(rows, Eigen::indexing::all)));
    const Layout layout = layout_for(dependence, std::ssize(rows),
                                     reference.rows() - (options.reduce ? reference.rows() / 5 : 0), options);
    if (std::ssize(rows) < 3 * layout.window) {
        repeats.reset();
        rows = all_rows(reference.rows());
    }
    state_ = std::make_unique<State>(options, reference.cols(), std::move(repeats),
                                     WindowJudge(reference, rows, layout, options));
    if (!options.independent) {
        state_->revision.emplace(reference, std::move(rows), dependence, layout);
    }
}

Monitor::Monitor(Monitor&& other) noexcept = default;
Monitor& Monitor::operator=(Monitor&& other) noexcept = default;
Monitor::~Monitor() = default;

Index Monitor::window_rows() const {
    return state_->judge.layout().window;
}

Blocks Monitor::blocks() const {
    return state_->judge.layout().in_window;
}

WindowVerdict Monitor::check(const Cloud& window) {
    State& state = *state_;
    if (window.rows() != window_rows() || window.cols() != state.columns) {
        throw InputError(fmt::format("a window must have {} rows of {} columns, not {} of {}", window_rows(),
                                     state.columns, window.rows(), window.cols()));
    }
    std::vector<std::size_t> rows = state.repeats ? state.repeats->rows_of(window) : all_rows(window.rows());
    std::erase_if(rows, [&](std::size_t row) { return !is_usable_row(window.row(static_cast<Index>(row))); });
    if (state.revision) {
        state.learn_from(window(rows, Eigen::indexing::all));
    }
    std::vector<bool> counts(window.rows());
    for (const std::size_t row : rows) {
        counts[row] = true;
    }
    return state.judge.check(window, counts);
}

std::string_view name_of(WindowVerdict::Cause cause) {
    return std::array{"none", "window", "drift", "missing"}.at(std::to_underlying(cause));
}

} // namespace scalelaw::shift
