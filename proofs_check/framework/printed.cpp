#include "proofs_check/framework/printed.hpp"

#include "numerics/core/errors.hpp"
#include "numerics/numbers/interval.hpp"
#include "numerics/numbers/parse.hpp"

#include <fmt/format.h>

namespace scalelaw::proofs_check {

PrintedNumber PrintedNumber::parse(const std::string& text, std::string name) {
    const auto number = numerics::parse_number(text);
    if (!number) {
        throw numerics::InputError(fmt::format("\"{}\" is not a number such as 0.25, 2e-4 or 16/3", text));
    }
    return {text, number->value, number->last_place, std::move(name)};
}

const PrintedNumber& Printed::operator[](const std::string& name) const {
    const auto found = numbers.find(name);
    if (found == numbers.end()) {
        throw std::out_of_range(fmt::format("the paper file has no number named {}", name));
    }
    return found->second;
}

} // namespace scalelaw::proofs_check
