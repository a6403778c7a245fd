#include "queries/output/rounded.hpp"

#include "numerics/numbers/decimal.hpp"
#include "numerics/parallel/parallel.hpp"

namespace scalelaw::queries {

Rounded rounded(const numerics::Graded<Interval>& value, int digits) {
    return {value, numerics::decimal(value.value(), digits)};
}

std::vector<Rounded> rounded(const std::vector<Interval>& values, int digits) {
    return numerics::parallel_map(values.size(), [&](std::size_t i) { return rounded(values[i], digits); });
}

Rounded rounded_up_to(const numerics::Graded<Interval>& value, int most) {
    return {value, numerics::known_digits(value.value(), most)};
}

} // namespace scalelaw::queries
