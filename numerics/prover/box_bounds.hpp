#pragma once

#include "numerics/prover/expansion.hpp"
#include "numerics/prover/terms.hpp"

// With number, terms, taylor, expansion and identity, this is all that a verdict on one box rests on.

namespace scalelaw::numerics {

/// What holds of a term at every point of a box, if all terms are defined there.
struct Bounds {
    Number range;
    Signs signs;
    Model model{};
};

struct BoxBounds {
    std::vector<Bounds> terms; ///< Up to the first that is not shown to be defined.
    bool defined = true;       ///< Every term is, at every point.
    bool undefined = false;    ///< The term after the last of `terms` is not, at any point.
    std::size_t work = 0;
};

/// By interval arithmetic and the rules of signs; and, if there are anchors, by expansions about them too.
BoxBounds bounds_on(const Terms& terms, const Box& box, const std::vector<Anchor>& anchors = {});

} // namespace scalelaw::numerics
