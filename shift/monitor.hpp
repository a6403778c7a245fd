#pragma once

#include "numerics/reduction/principal_components.hpp"
#include "shift/calibration.hpp"
#include "shift/kernel_sums.hpp"
#include "shift/place.hpp"

#include <optional>

namespace scalelaw::shift {

inline constexpr Eigen::Index max_window = 2000;
inline constexpr std::size_t max_run_length = 10'000;
/// The reference must hold this many windows. With fewer, its own sampling error sets the run length.
inline constexpr Eigen::Index least_reference_windows = 10;

struct MonitorOptions {
    /// By default 200 rows, or as many as the reference allows.
    std::optional<Eigen::Index> window{};
    /// The mean number of healthy windows to a false alarm.
    std::size_t run_length = 100;
    /// Work on this many principal components. A fifth of the reference is set aside to fit them, since
    /// rows that shaped the axes would spread wider along them than fresh ones.
    std::optional<Eigen::Index> reduce{};
    std::uint64_t seed = 1;
};

struct WindowVerdict {
    double score = 0;
    double p_value = 1;
    bool alarm = false;         ///< Whether the p-value is at most 1 / run length.
    std::optional<Place> place; ///< Present with an alarm. Rows count from 0 in the window or the reference.
};

/// Scores windows against a reference with the statistic of `compare`. It is calibrated once, on 100 random
/// splits of the reference for each unit of run length, and keeps nothing from one window to the next.
class Monitor {
public:
    /// Throws InputError if the reference is too short or an option is out of range.
    Monitor(const numerics::Cloud& reference, const MonitorOptions& options = {});

    Eigen::Index window_rows() const { return baseline_.window_rows; }

    /// Throws InputError unless the window has window_rows() rows, as wide as the reference's.
    WindowVerdict check(const numerics::Cloud& window) const;

private:
    /// The rows of the reference that are used, in random order and reduced.
    struct Baseline {
        Eigen::Index window_rows;
        Eigen::Index columns;
        std::optional<numerics::PrincipalComponents> reduction;
        std::vector<std::size_t> origin;
        numerics::Cloud points;
    };

    static Baseline baseline_of(const numerics::Cloud& reference, const MonitorOptions& options);
    Calibration calibrate(std::uint64_t seed) const;
    std::vector<ProbeReading> readings_with(const numerics::Cloud& window) const;

    Baseline baseline_;
    std::size_t run_length_;
    numerics::DistanceShells shells_;
    KernelSums kernel_sums_;
    // A window takes the place of the baseline's last rows, so it faces as many as a split did.
    numerics::PackedPoints kept_;
    Labelling labelling_;
    std::vector<ProbeReading> kept_readings_;
    Calibration calibration_;
};

} // namespace scalelaw::shift
