#include "numerics/numbers/decimal.hpp"

#include "numerics/numbers/interval.hpp"
#include "numerics/numbers/precision.hpp"

#include <fmt/format.h>

#include <optional>

namespace scalelaw::numerics {
namespace {

/// Lays out ±0.mantissa · 10^point.
std::string place_point(bool negative, const std::string& mantissa, long point) {
    const auto length = static_cast<long>(mantissa.size());
    const std::string sign = negative ? "-" : "";
    if (point > length || point < -3) {
        return fmt::format("{}{}{}{}e{}", sign, mantissa[0], length > 1 ? "." : "", mantissa.substr(1),
                           point - 1);
    }
    if (point <= 0) {
        return sign + "0." + std::string(-point, '0') + mantissa;
    }
    return sign + mantissa.substr(0, point) + (point < length ? "." : "") + mantissa.substr(point);
}

std::string rounded_text(mpfr_srcptr value, int digits, mpfr_rnd_t direction) {
    if (mpfr_zero_p(value) != 0) {
        return "0";
    }
    const bool negative = mpfr_signbit(value) != 0;
    if (mpfr_number_p(value) == 0) {
        return mpfr_nan_p(value) != 0 ? "nan" : negative ? "-inf" : "inf";
    }
    std::string buffer(digits + 8, '\0');
    mpfr_exp_t point = 0;
    mpfr_get_str(buffer.data(), &point, 10, digits, value, direction);
    return place_point(negative, buffer.substr(negative ? 1 : 0, digits), point);
}

std::optional<std::string> common_rounding(const Interval& x, int digits) {
    if (mpfi_bounded_p(x.backend().data()) == 0) {
        return std::nullopt;
    }
    const std::string low = rounded_text(x.backend().left_data(), digits, MPFR_RNDN);
    const std::string high = rounded_text(x.backend().right_data(), digits, MPFR_RNDN);
    if (low == high || is_tight(x, digits + 15)) {
        return certainly_negative(x) ? low : high;
    }
    return std::nullopt;
}

} // namespace

std::string decimal(const Interval& x, int digits) {
    if (auto text = common_rounding(x, digits)) {
        return *std::move(text);
    }
    throw PrecisionTooLow(fmt::format("{} does not fix {} digits", enclosure_text(x, 6), digits));
}

std::string decimal(const Rational& value, int digits) {
    // A fraction that is not a tie is at least a unit of its denominator away from one.
    const auto size = mpz_sizeinbase(mpq_denref(value.backend().data()), 10) +
                      mpz_sizeinbase(mpq_numref(value.backend().data()), 10);
    const WorkingPrecision precision(digits + static_cast<int>(size) + 20);
    return decimal(enclose(value), digits);
}

std::string decimal(const Real& value, int digits) {
    return rounded_text(value.backend().data(), digits, MPFR_RNDN);
}

std::string known_digits(const Interval& x, int most) {
    for (int digits = most; digits > 0; --digits) {
        if (auto text = common_rounding(x, digits)) {
            return *std::move(text);
        }
    }
    return enclosure_text(x, 2);
}

std::string enclosure_text(const Interval& x, int digits) {
    return fmt::format("[{}, {}]", rounded_text(x.backend().left_data(), digits, MPFR_RNDD),
                       rounded_text(x.backend().right_data(), digits, MPFR_RNDU));
}

std::string upper_bound_text(const Interval& x, int digits) {
    return rounded_text(x.backend().right_data(), digits, MPFR_RNDU);
}

std::string exact_text(const Rational& value) {
    const Integer bottom = denominator(value);
    // 1/2^k and 1/5^k both end within k places, and k is below the bit length.
    const auto places = static_cast<long>(msb(bottom));
    const Rational shifted = abs(value) * power_of_ten(places);
    if (bottom == 1 || denominator(shifted) != 1) {
        return value.str();
    }
    const std::string digits = shifted.str();
    return place_point(value < 0, digits.substr(0, digits.find_last_not_of('0') + 1),
                       static_cast<long>(digits.size()) - places);
}

} // namespace scalelaw::numerics
