#pragma once

#include "numerics/formula/evaluator.hpp"

#include <optional>

namespace scalelaw::numerics {

/// A formula with values for its parameters, on -reach <= u <= reach. The reach is a power of two.
struct FormulaOnRange {
    const Formula* formula;
    std::vector<Rational> parameters;
    double reach = 1;
    int lost_digits = 0;          ///< To cancellation, in one evaluation.
    double log2_typical_size = 0; ///< Of its values, for a place where it is 0/0.

    template <class T>
    Evaluator<T> evaluator() const;

    /// Where a search starts: at 0 for an even formula.
    double start() const { return is_even(*formula) ? 0 : -reach; }
};

/// Encloses every step of a formula over cells of u, within a budget of work.
class CellEvaluator {
public:
    explicit CellEvaluator(const FormulaOnRange& range);

    /// The first step that may fail to be analytic on the cell. Throws InputError, with the cause and the
    /// place, if a step is undefined on all of it, or if the budget is spent.
    std::optional<std::size_t> enclose_steps(const Interval& cell);

    const std::vector<Interval>& enclosures() const { return enclose_.values(); }

private:
    const Formula* formula_;
    Evaluator<Interval> enclose_;
    std::size_t work_ = 0;
};

/// "the division at column 7".
std::string describe_step(const Formula::Step& step);

/// The two halves of a cell.
std::pair<Interval, Interval> halves_of(const Interval& cell);

} // namespace scalelaw::numerics
