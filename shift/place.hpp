#pragma once

#include "numerics/core/cloud.hpp"
#include "shift/statistic.hpp"

#include <vector>

namespace scalelaw::shift {

/// Where the sample differs most from the reference, described as a ball.
struct Place {
    bool excess = true; ///< Whether the sample has more there than the reference, or less.
    double scale = 0;   ///< The radius of a uniform ball with the same half-mass radius as the change.
    double mass = 0;    ///< The difference between the shares of the two clouds that lie there.
    /// Up to 100 rows of the change, nearest its centre first: of the sample for an excess, else of the
    /// reference.
    std::vector<std::size_t> rows;
};

/// Fits the ball, starting from the strongest probe. `median` is the unit of its bandwidth, and the rows
/// returned are those of the pool.
Place locate_change(const numerics::Cloud& pool, const Labelling& labelling, StrongestProbe probe,
                    double median);

} // namespace scalelaw::shift
