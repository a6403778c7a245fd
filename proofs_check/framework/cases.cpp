#include "proofs_check/framework/cases.hpp"

#include "numerics/numbers/interval.hpp"

#include <ranges>

namespace scalelaw::proofs_check {

Cases<int> from_to(std::string_view variable, int first, int last, int step) {
    std::vector<int> values;
    for (int value = first; value <= last; value += step) {
        values.push_back(value);
    }
    return {fmt::format("{} = {}..{}{}", variable, first, last,
                        step == 1 ? "" : fmt::format(" in steps of {}", step)),
            each_of(variable, values).all};
}

Cases<Rational> powers_of_a_tenth(std::string_view variable, const std::vector<int>& decades) {
    std::vector<Rational> values(std::from_range, std::views::transform(decades, [](int count) {
                                     return numerics::power_of_ten(-count);
                                 }));
    return each_of(variable, values);
}

} // namespace scalelaw::proofs_check
