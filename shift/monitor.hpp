#pragma once

#include "shift/compare.hpp"

#include <memory>

namespace scalelaw::shift {

inline constexpr Eigen::Index max_window = 2000;
inline constexpr std::size_t max_run_length = 10'000;

/// The reference must hold this many windows. With fewer, its own sampling error sets the run length.
inline constexpr Eigen::Index least_reference_windows = 10;

struct MonitorOptions {
    /// By default 200 rows, or as many as the reference allows, or as its dependence needs.
    std::optional<Eigen::Index> window{};

    /// The mean number of healthy windows to a false alarm.
    std::size_t run_length = 100;

    /// Work on this many principal components. A fifth of the reference is set aside to fit them, since
    /// rows that shaped the axes would spread wider along them than fresh ones.
    std::optional<Eigen::Index> reduce{};

    std::uint64_t seed = 1;
    bool independent = false; ///< As for `compare`.
};

/// The p-value is that of the window alone. Rows count from 0 in the window or the reference.
struct WindowVerdict : TestResult {
    enum class Cause { none, window, drift, missing };

    Cause cause = Cause::none;
    double drift = 0; ///< The evidence accumulated since the last alarm, which sets one off at 1.
    Blocks blocks{};  ///< The rows of the window that were used.

    bool alarm() const { return cause != Cause::none; }
};

std::string_view name_of(WindowVerdict::Cause cause);

/// Tests each window against a reference as `compare` does, and accumulates evidence of drift. The two share
/// the false alarms.
class Monitor {
public:
    /// Throws InputError if the reference is too short, for the window or for its dependence, or an option is
    /// out of range.
    Monitor(const numerics::Cloud& reference, const MonitorOptions& options = {});
    Monitor(Monitor&& other) noexcept;
    Monitor& operator=(Monitor&& other) noexcept;
    ~Monitor();

    Eigen::Index window_rows() const;

    /// The first windows can change them, by showing dependence that the reference did not.
    Blocks blocks() const;

    /// Takes window_rows() rows as wide as the reference's. A row with a value that is not finite is left
    /// out, and a window that is mostly such rows is an alarm.
    WindowVerdict check(const numerics::Cloud& window);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace scalelaw::shift
