#pragma once

#include "numerics/numbers/types.hpp"

#if __has_include(<flint/arb.h>)
#include <flint/arb.h>
#include <flint/arb_hypgeom.h>
#else
#include <arb.h>
#include <arb_hypgeom.h>
#endif

#include <utility>

namespace scalelaw::tests {

/// Arb's enclosures of node k, counted down from 1, of the n-point Legendre rule on [-1,1], and its weight.
inline std::pair<Interval, Interval> arb_legendre_node(int n, int k, int digits) {
    arb_t node;
    arb_t weight;
    arb_init(node);
    arb_init(weight);
    arb_hypgeom_legendre_p_ui_root(node, weight, n, k, digits * 10 / 3);
    std::pair<Interval, Interval> result;
    arb_get_interval_mpfr(result.first.backend().left_data(), result.first.backend().right_data(), node);
    arb_get_interval_mpfr(result.second.backend().left_data(), result.second.backend().right_data(), weight);
    arb_clear(node);
    arb_clear(weight);
    return result;
}

} // namespace scalelaw::tests
