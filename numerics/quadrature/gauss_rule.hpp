#pragma once

#include "numerics/numbers/types.hpp"

#include <vector>

namespace scalelaw::numerics {

/// Enclosures of the nodes, ascending, and of the weights of a probability measure's Gauss rule.
struct GaussRule {
    std::vector<Interval> nodes;
    std::vector<Interval> weights;

    /// The rule applied to u^0, ..., u^order.
    std::vector<Interval> moments(int order) const;

    /// Throws PrecisionTooLow unless the nodes are disjoint and ascending. With one root shown in each
    /// enclosure, this proves that none was found twice or missed.
    void require_distinct_nodes() const;
};

} // namespace scalelaw::numerics
