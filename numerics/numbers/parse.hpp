#pragma once

#include "numerics/numbers/types.hpp"

#include <optional>
#include <string_view>

namespace scalelaw::numerics {

/// The largest size of a decimal exponent that is read.
inline constexpr long max_decimal_exponent = 100'000;

/// A number as somebody wrote it.
struct WrittenNumber {
    Rational value;
    Rational last_place; ///< One unit of the last digit; 0 for a fraction, which is exact.
};

/// Reads a decimal ("-0.25", "1e-30") or a fraction of two ("1/3") exactly. Empty for anything else.
std::optional<WrittenNumber> parse_number(std::string_view text);

} // namespace scalelaw::numerics
