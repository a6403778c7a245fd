#pragma once

#include "numerics/numbers/types.hpp"

#include <string>

namespace scalelaw::numerics {

/// The value rounded to `digits` significant digits, as "0.00123" or "1.23e-9".
/// For an interval every point of it rounds to the result, or PrecisionTooLow is thrown. So that exact ties
/// end too, an interval narrower than 1e-15 of the last digit that holds a tie is rounded away from zero.
std::string decimal(const Interval& x, int digits);
std::string decimal(const Rational& value, int digits);

/// Rounds the stored value; the caller answers for its accuracy.
std::string decimal(const Real& value, int digits);

/// As many digits as the interval fixes, up to `most`; if it fixes none, its enclosure_text.
std::string known_digits(const Interval& x, int most);

/// "[lower, upper]", rounded outward to `digits` digits, so that the text still encloses x.
std::string enclosure_text(const Interval& x, int digits);

/// The upper end, rounded up to `digits` digits.
std::string upper_bound_text(const Interval& x, int digits);

/// The exact value in its shortest usual form: "3", "0.25", "1e-30" or "16/3".
std::string exact_text(const Rational& value);

} // namespace scalelaw::numerics
