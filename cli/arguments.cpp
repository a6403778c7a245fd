#include "cli/arguments.hpp"

#include "numerics/numbers/parse.hpp"
#include "numerics/numbers/precision.hpp"

#include <boost/algorithm/string/split.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>

namespace scalelaw::cli {
namespace {

using numerics::InputError;

Integer whole_number(const std::string& name, const std::string& text, const Integer& least,
                     const Integer& most) {
    const auto number = numerics::parse_number(text);
    if (!number || denominator(number->value) != 1 || number->value < least || number->value > most) {
        throw InputError(fmt::format("{} must be a whole number from {} to {}, not '{}'", name, least.str(),
                                     most.str(), text));
    }
    return numerator(number->value);
}

Rational number_in(const std::string& name, const std::string& text, const std::string& range,
                   bool (*in_range)(const Rational&)) {
    const auto parsed = numerics::parse_number(text);
    if (!parsed) {
        throw InputError(
            fmt::format("{} must be a number {}, written like 0.1, 1/3 or 1e-6 (with an exponent "
                        "of at most {}), not '{}'",
                        name, range, numerics::max_decimal_exponent, text));
    }
    if (!in_range(parsed->value)) {
        throw InputError(fmt::format("{} must be a number {}, not '{}'", name, range, text));
    }
    return parsed->value;
}

Rational proper_fraction(const std::string& name, const std::string& text) {
    return number_in(name, text, "strictly between 0 and 1",
                     [](const Rational& x) { return std::min(x, 1 - x) > 0; });
}

} // namespace

const std::string& Arguments::text(const std::string& name) const {
    if (!has(name)) {
        throw InputError(fmt::format("{} is required", name));
    }
    return list(name).back();
}

const std::string& Arguments::choice(const std::string& name, const std::vector<std::string>& allowed) const {
    if (std::find(allowed.begin(), allowed.end(), text(name)) == allowed.end()) {
        throw InputError(
            fmt::format("{} must be one of {}, not '{}'", name, fmt::join(allowed, ", "), text(name)));
    }
    return text(name);
}

std::vector<std::string> Arguments::items(const std::string& name) const {
    std::vector<std::string> all;
    for (const std::string& value : list(name)) {
        std::vector<std::string> parts;
        boost::split(parts, value, [](char letter) { return letter == ','; });
        all.insert(all.end(), parts.begin(), parts.end());
    }
    return all;
}

long integer_in(const std::string& name, const std::string& text, long least, long most) {
    return whole_number(name, text, least, most).convert_to<long>();
}

long Arguments::integer(const std::string& name, long least, long most) const {
    return integer_in(name, text(name), least, most);
}

Rational Arguments::number(const std::string& name, const std::string& range,
                           bool (*in_range)(const Rational&)) const {
    return number_in(name, text(name), range, in_range);
}

Rational Arguments::between_0_and_1(const std::string& name) const {
    return proper_fraction(name, text(name));
}

std::vector<Rational> Arguments::list_between_0_and_1(const std::string& name) const {
    constexpr std::size_t longest_list = 100;
    std::vector<Rational> values;
    for (const std::string& item : items(name)) {
        values.push_back(proper_fraction(name, item));
    }
    if (values.size() > longest_list) {
        throw InputError(fmt::format("{} takes at most {} values", name, longest_list));
    }
    return values;
}

Rational Arguments::positive(const std::string& name) const {
    return number(name, "above 0", [](const Rational& x) { return x > 0; });
}

int Arguments::digits() const {
    return static_cast<int>(integer("--digits", 1, numerics::max_digits));
}

std::uint64_t Arguments::seed() const {
    return whole_number("--seed", text("--seed"), 0, std::numeric_limits<std::uint64_t>::max())
        .convert_to<std::uint64_t>();
}

} // namespace scalelaw::cli
