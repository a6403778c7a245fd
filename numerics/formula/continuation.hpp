#pragma once

#include "numerics/formula/cells.hpp"
#include "numerics/numbers/ball.hpp"

namespace scalelaw::numerics {

/// A formula on one real cell of u, continued into the complex plane. A bound on an ellipse about the cell
/// limits all that the formula can do between any samples there. For one thread, at the precision of its
/// construction.
class Continuation {
public:
    explicit Continuation(const FormulaOnRange& range);

    /// Fixes the branch of each abs, min and the like, and returns the formula's enclosure on the cell.
    const Interval& restrict_to(const Interval& cell);

    /// Whether each such branch is the same throughout the cell.
    bool has_branches() const { return has_branches_; }

    /// Not finite unless the formula, on those branches, is analytic on the whole ball.
    const Ball& at(const Ball& u, long bits);

private:
    /// On the cell a step is the operand that it copies, that negated, a constant, or what it says.
    enum class Branch { as_written, first, negated, second, constant, unknown };

    Branch branch_of(const Formula::Step& step) const;
    void take_step(const Formula::Step& step, Ball& result, long bits);

    const Formula* formula_;
    Evaluator<Interval> enclose_;
    std::vector<Ball> balls_;
    std::vector<Branch> branches_;
    bool has_branches_ = false;
};

/// The Bernstein ellipse of parameter 2^log2_rho about centre ± 2^log2_half, in a box.
Ball ellipse_box(const Ball& centre, long log2_half, int log2_rho);

/// log2 of an upper bound on the size of a ball: infinite if it is not finite.
double log2_size(const Ball& ball);

/// The least of cost(log2_rho) over ever wider ellipses, until it stops falling; and that log2_rho.
std::pair<double, int> cheapest_ellipse(const std::function<double(int)>& cost);

} // namespace scalelaw::numerics
