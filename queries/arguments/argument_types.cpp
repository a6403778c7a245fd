#include "queries/arguments/argument_types.hpp"

#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/parse.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace scalelaw::queries {

using numerics::InputError;

Rational number_in(const NumberRange& range, const char* flag, const std::string& text) {
    const auto parsed = numerics::parse_number(text);
    if (!parsed) {
        throw InputError(
            fmt::format("{} must be a number {}, written like 0.1, 1/3 or 1e-6 (with an exponent "
                        "of at most {}), not '{}'",
                        flag, range.words, numerics::max_decimal_exponent, text));
    }
    if (!range.holds(parsed->value)) {
        throw InputError(fmt::format("{} must be a number {}, not '{}'", flag, range.words, text));
    }
    return parsed->value;
}

Rational number_in(const NumberRange& range, const char* flag, const Rational& value) {
    return range.holds(value) ? value : number_in(range, flag, numerics::exact_text(value));
}

Integer whole_number_in(const Integer& least, const Integer& most, const char* flag,
                        const std::string& text) {
    const auto number = numerics::parse_number(text);
    if (!number || denominator(number->value) != 1 || number->value < least || number->value > most) {
        throw InputError(fmt::format("{} must be a whole number from {} to {}, not '{}'", flag, least.str(),
                                     most.str(), text));
    }
    return numerator(number->value);
}

std::string choice_in(std::span<const std::string> allowed, const char* flag, const std::string& text) {
    if (!std::ranges::contains(allowed, text)) {
        throw InputError(fmt::format("{} must be one of {}, not '{}'", flag, fmt::join(allowed, ", "), text));
    }
    return text;
}

} // namespace scalelaw::queries
