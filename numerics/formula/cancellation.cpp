#include "numerics/formula/cancellation.hpp"

#include "numerics/numbers/generic.hpp"
#include "numerics/numbers/precision.hpp"

namespace scalelaw::numerics {

int digits_lost_in(const FormulaOnRange& range) {
    constexpr int usual_width = 3; // The digits by which an enclosure is wider than a well-rounded value.
    for (int digits = 40; digits <= 640; digits *= 4) {
        const WorkingPrecision precision(digits);
        Evaluator<Interval> enclose_at = range.evaluator<Interval>();
        Real widest = 0;
        Real largest = 0;
        // At a binary fraction, enough digits would make the arithmetic exact and hide the loss.
        for (const int place : {1, -1'100, 13'000, -31'000, 57'000, -79'000, 99'990}) {
            if (const Interval& value = enclose_at(Interval(place) / 100'003); is_bounded(value)) {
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

} // namespace scalelaw::numerics
