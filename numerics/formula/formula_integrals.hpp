#pragma once

#include "numerics/formula/cells.hpp"
#include "numerics/numbers/evidence.hpp"

namespace scalelaw::numerics {

/// u as a function of t, for -1 <= t <= 1: factor·t, or factor·sin(angle·t).
struct Substitution {
    Interval factor;
    std::optional<Interval> angle{};
    bool within_one = false; ///< |u| <= 1 is known, although rounding may hide it.
};

struct WavePair {
    Graded<Interval> cosine;
    Graded<Interval> sine;
};

/// ∫ f(u(t))·cos(k·frequency·t) dt over [-1, 1], and the same with the sine, for each of the ascending
/// indices k, each within a modest multiple of `tolerance`.
///
/// The range is halved until a Gauss rule has a proved error on each part (Petras 2002), so no detail can be
/// missed. The result is certified, unless the formula is 0/0 somewhere: there its size comes from its values
/// nearby. Throws AccuracyError, with the place, if there is too much detail.
std::vector<WavePair> formula_wave_integrals(const FormulaOnRange& range, const Substitution& substitution,
                                             const Interval& frequency, const std::vector<long>& indices,
                                             const Real& tolerance);

} // namespace scalelaw::numerics
