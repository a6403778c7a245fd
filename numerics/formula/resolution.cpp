#include "numerics/formula/resolution.hpp"

#include "numerics/numbers/generic.hpp"
#include "numerics/numbers/precision.hpp"

namespace scalelaw::numerics {
namespace {

bool is_bounded_enclosure(const Interval& x) {
    return mpfi_bounded_p(x.backend().data()) != 0;
}

struct EnclosedCell {
    Interval cell;
    std::optional<std::size_t> singular;
    std::vector<Interval> steps;
};

EnclosedCell enclosed_cell(CellEvaluator& evaluator, Interval cell) {
    const auto singular = evaluator.enclose_steps(cell);
    return {std::move(cell), singular, evaluator.enclosures()};
}

/// The hull of a step's bounded enclosures, and how much of it one cell may take.
struct StepRange {
    std::size_t step;
    Interval hull;
    Real allowed;

    /// What leaves the hull is on its way to a pole, which a later step must tame.
    bool is_exceeded_by(const Interval& value) const {
        return mpfi_is_inside(value.backend().data(), hull.backend().data()) > 0 && diameter(value) > allowed;
    }
};

std::vector<StepRange> ranges_of_steps(const Formula& formula, const std::vector<EnclosedCell>& cells,
                                       int lost_digits) {
    std::vector<StepRange> ranges;
    for (std::size_t step = 0; step < formula.steps.size(); ++step) {
        std::optional<Interval> hull;
        for (const EnclosedCell& cell : cells) {
            if (formula.steps[step].varies && is_bounded_enclosure(cell.steps[step])) {
                if (!hull) {
                    hull = cell.steps[step];
                }
                mpfi_put(hull->backend().data(), cell.steps[step].backend().data());
            }
        }
        if (hull) {
            const Real roundoff = magnitude(*hull) * std::pow(10.0, -12 - lost_digits);
            ranges.push_back({step, *hull, std::max(diameter(*hull) / 4, roundoff)});
        }
    }
    return ranges;
}

} // namespace

int digits_lost_in(const FormulaOnRange& range) {
    constexpr int usual_width = 3; // The digits by which an enclosure is wider than a well-rounded value.
    for (int digits = 40; digits <= 640; digits *= 4) {
        const WorkingPrecision precision(digits);
        Evaluator<Interval> enclose_at = range.evaluator<Interval>();
        Real widest = 0;
        Real largest = 0;
        // At a binary fraction, enough digits would make the arithmetic exact and hide the loss.
        for (const int place : {1, -1'100, 13'000, -31'000, 57'000, -79'000, 99'990}) {
            if (const Interval& value = enclose_at(Interval(place) / 100'003); is_bounded_enclosure(value)) {
                widest = std::max(widest, diameter(value));
                largest = std::max(largest, magnitude(value));
            }
        }
        if (widest <= largest / 1'000'000) {
            return widest == 0 ? 0
                               : static_cast<int>(std::max(0.0, to_double(log10(widest / largest)) + digits -
                                                                    usual_width));
        }
    }
    throw InputError("the formula cancels to zero, or loses more than 600 digits");
}

double finest_detail_of(const FormulaOnRange& range, int lost_digits) {
    constexpr int first_cells = 32;
    constexpr double finest_pursued = 1e-9;
    constexpr double width_at_singular_points = 1.0 / 64;
    const WorkingPrecision precision(19 + lost_digits);
    CellEvaluator evaluator(range);
    std::vector<EnclosedCell> cells;
    const double first_width = range.reach / first_cells;
    for (int i = static_cast<int>(range.start() / first_width); i < first_cells; ++i) {
        cells.push_back(
            enclosed_cell(evaluator, span_of(Interval(i * first_width), Interval((i + 1) * first_width))));
    }
    const std::vector<StepRange> ranges = ranges_of_steps(*range.formula, cells, lost_digits);
    double finest = 1;
    while (!cells.empty() && finest > finest_pursued) {
        const EnclosedCell next = std::move(cells.back());
        cells.pop_back();
        const double width = to_double(diameter(next.cell));
        // From a singular step on, halving need not help.
        const std::size_t steps =
            next.singular && width <= width_at_singular_points ? *next.singular : next.steps.size();
        if (std::any_of(ranges.begin(), ranges.end(), [&](const StepRange& whole) {
                return whole.step < steps && whole.is_exceeded_by(next.steps[whole.step]);
            })) {
            const auto [left, right] = halves_of(next.cell);
            cells.push_back(enclosed_cell(evaluator, left));
            cells.push_back(enclosed_cell(evaluator, right));
            finest = std::min(finest, 2 * width);
        }
    }
    return finest;
}

} // namespace scalelaw::numerics
