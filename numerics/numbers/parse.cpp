#include "numerics/numbers/parse.hpp"

#include "numerics/numbers/interval.hpp"

#include <charconv>
#include <string>

namespace scalelaw::numerics {
namespace {

bool take_prefix(std::string_view& text, std::string_view prefix) {
    const bool present = text.starts_with(prefix);
    text.remove_prefix(present ? prefix.size() : 0);
    return present;
}

/// Typeset text has U+2212 for the minus sign.
int take_sign(std::string_view& text) {
    if (take_prefix(text, "-") || take_prefix(text, "−")) {
        return -1;
    }
    take_prefix(text, "+");
    return 1;
}

std::string_view take_digits(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits;
}

std::optional<WrittenNumber> parse_decimal(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t")));
    text = text.substr(0, text.find_last_not_of(" \t") + 1);
    const int sign = take_sign(text);
    std::string digits(take_digits(text));
    const std::string_view fraction = take_prefix(text, ".") ? take_digits(text) : "";
    digits += fraction;
    long exponent = 0;
    if (take_prefix(text, "e") || take_prefix(text, "E")) {
        const int exponent_sign = take_sign(text);
        const std::string_view size = take_digits(text);
        if (std::from_chars(size.data(), size.data() + size.size(), exponent).ec != std::errc{} ||
            exponent > max_decimal_exponent) {
            return std::nullopt;
        }
        exponent *= exponent_sign;
    }
    if (digits.empty() || !text.empty()) {
        return std::nullopt;
    }
    exponent -= static_cast<long>(fraction.size());
    const Rational last_place = power_of_ten(exponent);
    Integer mantissa; // Boost's own conversion would take a leading zero for octal.
    mpz_set_str(mantissa.backend().data(), digits.c_str(), 10);
    return WrittenNumber{sign * mantissa * last_place, last_place};
}

} // namespace

std::optional<WrittenNumber> parse_number(std::string_view text) {
    const std::size_t slash = text.find('/');
    if (slash == std::string_view::npos) {
        return parse_decimal(text);
    }
    const auto top = parse_decimal(text.substr(0, slash));
    const auto bottom = parse_decimal(text.substr(slash + 1));
    if (!top || !bottom || bottom->value == 0) {
        return std::nullopt;
    }
    return WrittenNumber{top->value / bottom->value, 0};
}

} // namespace scalelaw::numerics
