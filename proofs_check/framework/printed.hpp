#pragma once

#include "numerics/numbers/evidence.hpp"
#include "numerics/numbers/types.hpp"

#include <map>
#include <string>

namespace scalelaw::proofs_check {

/// A number as the paper prints it, so that its digits count.
struct PrintedNumber {
    std::string text{};
    Rational value{};
    Rational last_place{}; ///< One unit of the last digit; 0 for a fraction.

    std::string name{};

    /// Throws InputError unless the text is a decimal or a fraction.
    static PrintedNumber parse(const std::string& text, std::string name = "");

    /// Whether the value, or all of the interval, is within half a unit of the last digit.
    template <class Value>
    numerics::Truth is_rounding_of(const Value& ours) const {
        return numerics::at_most(value - last_place / 2, ours) &&
               numerics::at_most(ours, value + last_place / 2);
    }
};

/// The printed numbers of one claim, by name.
struct Printed {
    std::map<std::string, PrintedNumber> numbers;
    std::map<std::string, PrintedNumber>
        of_correction{}; ///< Those that a revision prints for the corrected statement.

    /// Throws std::out_of_range if the paper file has no such number.
    const PrintedNumber& operator[](const std::string& name) const;
};

} // namespace scalelaw::proofs_check
