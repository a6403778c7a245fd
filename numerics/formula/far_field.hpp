#pragma once

#include "numerics/formula/cells.hpp"

namespace scalelaw::numerics {

/// The octave of u from `start` to twice that, on either side of 0, and a proved bound on ∫|f| over it.
struct Octave {
    double start;
    double bound;
};

/// The octaves beyond |u| = 1 on which a formula may have more than `negligible` of ∫|f|, in units of `unit`;
/// only the positive ones if it is even. They are followed to 2^1000, or until a step of the formula
/// overflows.
std::vector<Octave> weighty_octaves(const FormulaOnRange& range, const Real& unit, double negligible);

inline constexpr int farthest_octave = 1000;

} // namespace scalelaw::numerics
