#pragma once

#include "numerics/numbers/types.hpp"

namespace scalelaw::numerics {

/// The tightest enclosure at the working precision.
Interval enclose(const Rational& value);
Interval enclose(const Real& value);

/// Everything within `radius` of `centre`.
Interval widen(const Interval& centre, const Real& radius);

/// The least interval that holds both.
Interval span_of(const Interval& first, const Interval& second);

Interval pi_interval();

/// The ends, exactly, at the interval's own precision.
Real lower_end(const Interval& x);
Real upper_end(const Interval& x);
Real middle(const Interval& x);

/// Upper bounds of |x| and of upper_end(x) - lower_end(x).
Real magnitude(const Interval& x);
Real diameter(const Interval& x);

/// The nearest Real, and a Real's exact value.
Real to_real(const Rational& value);
Rational to_rational(const Real& value);

/// The nearest double; of the middle, for an interval.
double to_double(const Rational& value);
double to_double(const Real& value);
double to_double(const Interval& x);

bool is_number(const Interval& x);
bool is_bounded(const Interval& x);

/// For steering a computation; a check needs the Truth of evidence.hpp. Each is false if an operand is not a
/// number.
bool contains(const Interval& x, const Rational& value);
bool overlaps(const Interval& first, const Interval& second);
bool certainly_less(const Interval& first, const Interval& second);
bool certainly_at_most(const Interval& first, const Interval& second);
bool certainly_positive(const Interval& x);
bool certainly_negative(const Interval& x);

/// Whether x is known to `digits` significant digits.
bool is_tight(const Interval& x, int digits);

/// The answer for every point of the intervals. Throws PrecisionTooLow if it varies.
bool decide_less(const Interval& first, const Interval& second);
Integer decide_floor(const Interval& x);
Integer decide_ceiling(const Interval& x);

Interval power(const Interval& base, unsigned long exponent);
Rational power(const Rational& base, unsigned long exponent);
Rational power_of_ten(long exponent);

} // namespace scalelaw::numerics
