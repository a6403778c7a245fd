#pragma once

#include "numerics/numbers/types.hpp"
#include "proofs_check/reports/json.hpp"

#include <string>
#include <vector>

namespace scalelaw::cli {

/// Each value to that many correct digits, or PrecisionTooLow.
std::vector<std::string> decimals(const std::vector<Interval>& values, int digits);

/// A JSON number while every reader keeps it exact, up to 2^53; beyond that a string of digits.
proofs_check::Json whole_number_json(const Integer& value);

/// A string as it is, a number in digits, and `absent` for null.
std::string plain_text(const proofs_check::Json& value, const std::string& absent = "-");

} // namespace scalelaw::cli
