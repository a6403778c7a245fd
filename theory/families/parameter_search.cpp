#include "theory/contrast/law.hpp"
#include "theory/families/degree.hpp"
#include "theory/families/parameter_space.hpp"
#include "theory/families/refinement.hpp"

// The search for the member with the least paper's count.

namespace scalelaw::theory {
namespace {

class CountSearch {
public:
    CountSearch(ParameterSpace& space, const Refinement& refinement)
        : space_(&space), refinement_(refinement) {
        forget_merits();
    }

    TestFunction run(const Rational& mass) {
        best_ = space_->scan(merit_);
        const std::size_t first_grid = refinement_.grid().half;
        reach_the_mass();
        // The first grid may have been too coarse to tell one valley from another.
        if (refinement_.grid().half > first_grid && refinement_.grid().digits <= double_digits) {
            best_ = std::ranges::min(best_, space_->scan(merit_), {}, &CubePoint::value);
        }
        // Caution about what the grid cannot see costs degree, so a finer grid may find better values.
        while (finer_grid_could_gain()) {
            refinement_.double_grid();
            refinement_.double_grid();
            forget_merits();
            descend(2 * rough, rough);
        }
        polish();
        return without_a_missed_step(mass);
    }

private:
    static constexpr double rough = ParameterSpace::rough_tolerance;

    void forget_merits() {
        merit_ = space_->objective(
            [this](const TestFunction& member) { return refinement_.curve(member).merit(); });
    }

    void descend(double step, double tolerance) {
        best_ = numerics::nelder_mead(merit_, best_.position, step, tolerance);
        space_->move_to(best_.position);
    }

    void reach_the_mass() {
        constexpr double half_a_lattice_step = 1.0 / 12;
        for (ParameterSpace::Position before;; refinement_.double_grid(), forget_merits()) {
            descend(half_a_lattice_step, rough);
            const ErrorCurve curve = refinement_.curve(space_->function());
            if (curve.merit() < 2 * static_cast<double>(refinement_.grid().half)) {
                return;
            }
            // While the best values still move with the grid, nothing can be concluded from them.
            const bool settled = std::ranges::equal(
                before, best_.position, [](double a, double b) { return std::abs(a - b) < rough / 4; });
            // Nor while a leak is accepted only to escape an uncertainty that is not far below it.
            const bool leak_is_traded =
                curve.leak() >= refinement_.mass() && curve.uncertainty() > curve.leak() / 1000;
            if ((settled && !leak_is_traded) || refinement_.at_finest()) {
                refinement_.require_within_reach(curve);
            }
            before = best_.position;
        }
    }

    void polish() {
        // The degree changes about in proportion to a parameter, and is wanted to a fifth of one; five digits
        // of a value allow no less than 1e-4.
        const double tolerance = std::clamp(0.2 / best_.value, 1e-4, 1e-3) / space_->widest_relative_range();
        descend(rough / 2, tolerance);
        // A simplex can stall in a narrow valley, and a new one gets out.
        for (double before = HUGE_VAL; space_->dimension() > 1 && best_.value < (1 - 1e-4) * before;) {
            before = best_.value;
            descend(4 * rough, tolerance);
        }
        best_ = space_->step_whole_values(merit_, best_);
    }

    /// Up to this frequency a transform takes under a millisecond in double, and a few dozen beyond it.
    double affordable_bandwidth() const { return refinement_.grid().digits <= double_digits ? 4000 : 1000; }

    bool finer_grid_could_gain() {
        if (refinement_.bandwidth() > affordable_bandwidth() || refinement_.grid().half > (1U << 17U)) {
            return false;
        }
        const ErrorCurve curve = refinement_.curve(space_->move_to(best_.position));
        // The allowance displaces the best values in proportion, which costs degree as its square. A tenth of
        // one degree is worth having.
        const double share = curve.allowance() / refinement_.mass();
        const bool cheap_to_check = refinement_.bandwidth() < affordable_bandwidth() / 4;
        return share * share / 4 > std::max(0.1 / curve.merit(), 1e-4) || (cheap_to_check && share > 1e-3);
    }

    /// The merit ripples, and descent ends in one ripple. So look along the valley for a member that reaches
    /// the mass one step sooner. Past a few thousand a step is too small a gain for its cost.
    TestFunction without_a_missed_step(const Rational& mass) {
        constexpr double highest_combed = 4000;
        TestFunction winner = space_->move_to(best_.position);
        if (best_.value > highest_combed || refinement_.grid().digits > fftw_digits) {
            return winner;
        }
        const auto count_of = [&](const TestFunction& member) {
            try {
                return degree_of(member, mass, Proof::skip).degree;
            } catch (const std::runtime_error&) {
                return 0L; // Whoever asks for the winner's count will learn why.
            }
        };
        const long stride = winner.family.even ? 2 : 1;
        for (long count = count_of(winner); count > stride;) {
            best_ = space_->comb(space_->objective([&](const TestFunction& member) {
                return std::log(refinement_.curve(member).error_at(count - stride) / refinement_.mass());
            }),
                                 best_);
            // The estimate is good to a few percent, so a near miss is worth the full computation too.
            const long found = best_.value < 0.05 ? count_of(space_->move_to(best_.position)) : 0;
            if (found == 0 || found >= count) {
                break;
            }
            count = found;
            winner = space_->function();
        }
        return winner;
    }

    ParameterSpace* space_;
    Refinement refinement_;
    ParameterSpace::Objective merit_;
    CubePoint best_;
};

} // namespace

TestFunction best_member(const Family& family, const Rational& scale, const Rational& mass) {
    require_scale(scale);
    require_mass(mass);
    ParameterSpace space(family, scale, mass);
    if (space.dimension() == 0) {
        return space.function();
    }
    const Inspection inspection = space.inspection();
    require_no_jump(inspection);
    return CountSearch(space, Refinement(space.function(), mass, inspection)).run(mass);
}

std::vector<std::string> parameters_at_range_ends(const TestFunction& function, const Rational& mass) {
    return ParameterSpace(function.family, function.scale, mass).at_ends(function);
}

} // namespace scalelaw::theory
