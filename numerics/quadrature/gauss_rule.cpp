#include "numerics/quadrature/gauss_rule.hpp"

#include "numerics/numbers/interval.hpp"
#include "numerics/numbers/precision.hpp"

namespace scalelaw::numerics {

std::vector<Interval> GaussRule::moments(int order) const {
    std::vector<Interval> sums(order + 1);
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        Interval term = weights[i];
        for (Interval& sum : sums) {
            sum += term;
            term *= nodes[i];
        }
    }
    return sums;
}

void GaussRule::require_distinct_nodes() const {
    for (std::size_t i = 1; i < nodes.size(); ++i) {
        if (!certainly_less(nodes[i - 1], nodes[i])) {
            throw PrecisionTooLow("two Gauss nodes are too close to be told apart");
        }
    }
}

} // namespace scalelaw::numerics
