#pragma once

#include "numerics/formula/statement.hpp"
#include "numerics/prover/box_bounds.hpp"

namespace scalelaw::numerics {

/// The most work for one assertion, in products of coefficients: a few seconds.
inline constexpr std::size_t proof_budget = 4'000'000;

/// The values of a real variable. An end that is absent is infinite; one that is not exact is enclosed.
struct RealRange {
    std::optional<Number> low;
    std::optional<Number> high;
    bool has_low = true;
    bool has_high = true;
};

/// A term that must stand in that relation to 0.
struct Goal {
    Terms::Id term;
    Relation relation;
};

struct Verdict {
    enum class Kind { proved, refuted, undefined, undecided };

    Kind kind = Kind::proved;
    bool by_identity = false; ///< Nothing was rounded in deciding the goals.
    Box place{}; ///< A point if it is refuted or undefined; if undecided, a box that holds all that is left.
    std::string origin{}; ///< Of the term that is undefined.
};

/// Whether every term is defined and every goal holds, throughout the ranges. The work done is taken from
/// `budget`.
Verdict decide(const Terms& terms, const std::vector<Goal>& goals, const std::vector<RealRange>& ranges,
               std::size_t& budget);

} // namespace scalelaw::numerics
