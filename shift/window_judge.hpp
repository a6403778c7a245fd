#pragma once

#include "shift/drift.hpp"
#include "shift/monitor.hpp"
#include "shift/window_test.hpp"

namespace scalelaw::shift {

/// Which rows a monitor uses. Blocks have one length in the reference and in a window.
struct Layout {
    Eigen::Index window;
    Blocks in_reference;
    Blocks in_window;

    bool operator==(const Layout& other) const = default;
};

/// The level of a window's own test. The other false alarms go to drift.
double window_level(const MonitorOptions& options);

/// How many rows of the reference a window is tested against.
Eigen::Index tested_rows(Eigen::Index reference_rows, Eigen::Index window);

/// A monitor's two tests, calibrated for one layout.
class WindowJudge {
public:
    /// `rows` are those of the reference that count.
    WindowJudge(const numerics::Cloud& reference, std::vector<std::size_t> rows, const Layout& layout,
                const MonitorOptions& options);

    const Layout& layout() const { return layout_; }

    /// `counts` says for each row of the window whether it does.
    WindowVerdict check(const numerics::Cloud& window, const std::vector<bool>& counts);

private:
    numerics::Cloud reduced(const numerics::Cloud& points) const;
    TestResult test_blocks(const numerics::Cloud& window, bool describe) const;

    MonitorOptions options_;
    Layout layout_;
    double level_;
    numerics::Seed seed_;
    std::vector<std::size_t> origin_; ///< The row in the reference of each of `baseline_`.
    numerics::Cloud baseline_;
    std::optional<WindowTest> independent_test_;
    std::optional<Geometry> reduction_;
    std::optional<Drift> drift_;
    std::size_t windows_ = 0;
};

} // namespace scalelaw::shift
