#include "numerics/formula/resolution.hpp"

#include "numerics/numbers/generic.hpp"
#include "numerics/numbers/precision.hpp"

namespace scalelaw::numerics {
namespace {

bool is_bounded_enclosure(const Interval& x) {
    return mpfi_bounded_p(x.backend().data()) != 0;
}

/// The hull of each step's bounded enclosures over the cells.
std::vector<std::optional<Interval>> ranges_of_steps(CellEvaluator& evaluator,
                                                     const std::vector<Interval>& cells) {
    std::vector<std::optional<Interval>> hulls(evaluator.enclosures().size());
    for (const Interval& cell : cells) {
        evaluator.enclose_steps(cell);
        for (std::size_t step = 0; step < hulls.size(); ++step) {
            if (const Interval& value = evaluator.enclosures()[step]; is_bounded_enclosure(value)) {
                hulls[step] = span_of(hulls[step].value_or(value), value);
            }
        }
    }
    return hulls;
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
    constexpr double finest_pursued = 1e-9;
    constexpr double width_at_singular_points = 1.0 / 64;
    const WorkingPrecision precision(19 + lost_digits);
    CellEvaluator evaluator(range);
    std::vector<Interval> cells;
    const double first_width = range.reach / 32;
    for (int i = static_cast<int>(range.start() / first_width); i < 32; ++i) {
        cells.push_back(span_of(Interval(i * first_width), Interval((i + 1) * first_width)));
    }
    const auto hulls = ranges_of_steps(evaluator, cells);
    const auto varies_much = [&](std::size_t step) {
        const Interval& value = evaluator.enclosures()[step];
        const std::optional<Interval>& hull = hulls[step];
        return range.formula->steps[step].varies && hull &&
               mpfi_is_inside(value.backend().data(), hull->backend().data()) > 0 &&
               diameter(value) >
                   std::max(diameter(*hull) / 4, magnitude(*hull) * std::pow(10.0, -12 - lost_digits));
    };
    double finest = 1;
    while (!cells.empty() && finest > finest_pursued) {
        const Interval cell = std::move(cells.back());
        cells.pop_back();
        const double width = to_double(diameter(cell));
        const auto singular = evaluator.enclose_steps(cell);
        // From a singular step on, halving need not help.
        const std::size_t steps = singular && width <= width_at_singular_points ? *singular : hulls.size();
        for (std::size_t step = 0; step < steps; ++step) {
            if (varies_much(step)) {
                const auto [left, right] = halves_of(cell);
                cells.insert(cells.end(), {left, right});
                finest = std::min(finest, 2 * width);
                break;
            }
        }
    }
    return finest;
}

} // namespace scalelaw::numerics
