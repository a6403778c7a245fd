#pragma once

#include "theory/shells/shells.hpp"

namespace scalelaw::theory {

struct ShellSpacing {
    Interval widest_gap;          ///< Between neighbouring radii.
    Interval narrowest_inner_gap; ///< Of all but the outermost.
    Interval outermost_gap;
    Interval heaviest_weight;
};

/// For three shells or more.
ShellSpacing spacing_of(const Shells& shells);

/// (j₂² - j₁²)/8 for the first two zeros of Bessel's J₀, to 15 digits: the limit of the outermost gap of
/// b shells in the d-ball, times (b + d/4)².
Interval rim_gap_constant();

} // namespace scalelaw::theory
