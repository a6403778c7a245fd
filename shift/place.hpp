#pragma once

#include "numerics/core/cloud.hpp"
#include "shift/statistic.hpp"

#include "shift/calibration.hpp"
#include <string_view>
#include <vector>

namespace scalelaw::shift {

/// One part of a change, described as a ball.
struct Place {
    /// The sample has more there than the reference, or less, or has rows that are far from all others.
    enum class Kind { excess, deficit, outliers };

    Kind kind = Kind::excess;
    /// The radius of a uniform ball with the change's half-mass radius. For outliers, their median distance
    /// to the nearest row.
    double scale = 0;
    double mass = 0; ///< The difference between the shares of the two clouds that lie there.

    /// Up to 100 rows of the change, the most typical of it first: of the reference for a deficit, else of
    /// the sample.
    std::vector<std::size_t> rows{};

    bool is_in_sample() const { return kind != Kind::deficit; }
};

std::string_view name_of(Place::Kind kind);

struct LabelledPool {
    const numerics::Cloud& points;
    const Labelling& labelling;
    std::span<const ProbeReading> readings;
    double median; ///< The unit of the bandwidths and of the readings.
};

/// The places of a change that was found at this level: at least one, and each further one significant by
/// itself. The rows are those of the pool.
std::vector<Place> locate_changes(const LabelledPool& pool, const Statistic& statistic,
                                  const Calibration& calibration, double level);

} // namespace scalelaw::shift
