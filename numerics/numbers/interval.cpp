#include "numerics/numbers/interval.hpp"

#include "numerics/numbers/precision.hpp"

namespace scalelaw::numerics {
namespace {

Real exact_copy(mpfr_srcptr source) {
    Real copy;
    mpfr_set_prec(copy.backend().data(), mpfr_get_prec(source));
    mpfr_set(copy.backend().data(), source, MPFR_RNDN);
    return copy;
}

Integer decide_rounding(const Interval& x, mpfr_rnd_t direction) {
    Integer low;
    Integer high;
    const bool bounded = mpfi_bounded_p(x.backend().data()) != 0;
    if (bounded) {
        mpfr_get_z(low.backend().data(), x.backend().left_data(), direction);
        mpfr_get_z(high.backend().data(), x.backend().right_data(), direction);
    }
    if (!bounded || low != high) {
        throw PrecisionTooLow("a value is too close to an integer to be rounded");
    }
    return low;
}

} // namespace

Interval enclose(const Rational& value) {
    Interval x;
    mpfi_set_q(x.backend().data(), value.backend().data());
    return x;
}

Interval enclose(const Real& value) {
    Interval x;
    mpfi_set_fr(x.backend().data(), value.backend().data());
    return x;
}

Interval widen(const Interval& centre, const Real& radius) {
    Interval x = centre;
    mpfi_increase(x.backend().data(), radius.backend().data());
    return x;
}

Interval span_of(const Interval& first, const Interval& second) {
    Interval x;
    mpfi_union(x.backend().data(), first.backend().data(), second.backend().data());
    return x;
}

Interval pi_interval() {
    Interval x;
    mpfi_const_pi(x.backend().data());
    return x;
}

Real lower_end(const Interval& x) {
    return exact_copy(x.backend().left_data());
}

Real upper_end(const Interval& x) {
    return exact_copy(x.backend().right_data());
}

Real middle(const Interval& x) {
    Real value = lower_end(x);
    mpfi_mid(value.backend().data(), x.backend().data());
    return value;
}

Real magnitude(const Interval& x) {
    Real bound;
    mpfi_mag(bound.backend().data(), x.backend().data());
    return bound;
}

Real diameter(const Interval& x) {
    Real bound;
    mpfi_diam_abs(bound.backend().data(), x.backend().data());
    return bound;
}

Real to_real(const Rational& value) {
    Real nearest;
    mpfr_set_q(nearest.backend().data(), value.backend().data(), MPFR_RNDN);
    return nearest;
}

Rational to_rational(const Real& value) {
    if (mpfr_number_p(value.backend().data()) == 0) {
        throw AccuracyError("a value is not a finite number");
    }
    Rational exact;
    mpfr_get_q(exact.backend().data(), value.backend().data());
    return exact;
}

double to_double(const Rational& value) {
    return value.convert_to<double>();
}

double to_double(const Real& value) {
    return mpfr_get_d(value.backend().data(), MPFR_RNDN);
}

double to_double(const Interval& x) {
    return mpfi_get_d(x.backend().data());
}

bool is_number(const Interval& x) {
    return mpfi_nan_p(x.backend().data()) == 0;
}

bool is_bounded(const Interval& x) {
    return mpfi_bounded_p(x.backend().data()) != 0;
}

bool contains(const Interval& x, const Rational& value) {
    return is_number(x) && mpfr_cmp_q(x.backend().left_data(), value.backend().data()) <= 0 &&
           mpfr_cmp_q(x.backend().right_data(), value.backend().data()) >= 0;
}

bool overlaps(const Interval& first, const Interval& second) {
    return is_number(first) && is_number(second) && !certainly_less(first, second) &&
           !certainly_less(second, first);
}

bool certainly_less(const Interval& first, const Interval& second) {
    return is_number(first) && is_number(second) &&
           mpfr_less_p(first.backend().right_data(), second.backend().left_data()) != 0;
}

bool certainly_at_most(const Interval& first, const Interval& second) {
    return is_number(first) && is_number(second) &&
           mpfr_lessequal_p(first.backend().right_data(), second.backend().left_data()) != 0;
}

bool certainly_positive(const Interval& x) {
    return is_number(x) && mpfi_is_strictly_pos(x.backend().data()) != 0;
}

bool certainly_negative(const Interval& x) {
    return is_number(x) && mpfi_is_strictly_neg(x.backend().data()) != 0;
}

bool is_tight(const Interval& x, int digits) {
    if (mpfi_bounded_p(x.backend().data()) == 0) {
        return false;
    }
    if (mpfr_equal_p(x.backend().left_data(), x.backend().right_data()) != 0) {
        return true;
    }
    if (mpfi_has_zero(x.backend().data()) != 0) {
        return false;
    }
    // Binary exponents suffice: a nonzero v has 2^(exponent - 1) <= |v| < 2^exponent.
    const long bits = digits * 3322L / 1000 + 1;
    const long least =
        std::min(mpfr_get_exp(x.backend().left_data()), mpfr_get_exp(x.backend().right_data()));
    return mpfr_get_exp(diameter(x).backend().data()) <= least - 1 - bits;
}

bool decide_less(const Interval& first, const Interval& second) {
    if (certainly_less(first, second)) {
        return true;
    }
    if (certainly_at_most(second, first)) {
        return false;
    }
    throw PrecisionTooLow("two values are too close to be compared");
}

Integer decide_floor(const Interval& x) {
    return decide_rounding(x, MPFR_RNDD);
}

Integer decide_ceiling(const Interval& x) {
    return decide_rounding(x, MPFR_RNDU);
}

Interval power(const Interval& base, unsigned long exponent) {
    Interval result = 1;
    for (Interval square = base; exponent > 0; exponent /= 2) {
        if (exponent % 2 == 1) {
            result *= square;
        }
        mpfi_sqr(square.backend().data(), square.backend().data());
    }
    return result;
}

Rational power(const Rational& base, unsigned long exponent) {
    Rational result;
    mpz_pow_ui(mpq_numref(result.backend().data()), mpq_numref(base.backend().data()), exponent);
    mpz_pow_ui(mpq_denref(result.backend().data()), mpq_denref(base.backend().data()), exponent);
    return result;
}

Rational power_of_ten(long exponent) {
    return power(exponent < 0 ? Rational(1, 10) : Rational(10), std::abs(exponent));
}

} // namespace scalelaw::numerics
