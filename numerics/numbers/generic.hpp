#pragma once

#include "numerics/numbers/bessel.hpp"
#include "numerics/numbers/interval.hpp"

#include <cmath>
#include <numbers>
#include <type_traits>

// What code that is generic in double, Real and Interval needs beyond exp, cos and the like.

namespace scalelaw::numerics {

inline double to_double(double value) {
    return value;
}

template <class T>
T number_as(const Rational& value) {
    if constexpr (std::is_same_v<T, Interval>) {
        return enclose(value);
    } else if constexpr (std::is_same_v<T, Real>) {
        return to_real(value);
    } else {
        return to_double(value);
    }
}

template <class T>
T pi_as() {
    if constexpr (std::is_same_v<T, Interval>) {
        return pi_interval();
    } else if constexpr (std::is_same_v<T, Real>) {
        Real pi;
        mpfr_const_pi(pi.backend().data(), MPFR_RNDN);
        return pi;
    } else {
        return std::numbers::pi_v<T>;
    }
}

/// MPFI expects +0 at the left end and -0 at the right, and divides wrongly by an interval with another.
void sign_zero_ends(mpfi_ptr x);

/// Sets `image`, which is not x, to that of x under a function that is monotone on it and rounds as MPFR
/// does.
template <class Function>
int enclose_monotone(mpfi_ptr image, mpfi_srcptr x, const Function& function, bool rising) {
    function(&image->left, rising ? &x->left : &x->right, MPFR_RNDD);
    function(&image->right, rising ? &x->right : &x->left, MPFR_RNDU);
    sign_zero_ends(image);
    return 0;
}

/// base^exponent. The base may be negative only if the exponent is whole.
double real_power(double base, double exponent);
Real real_power(const Real& base, const Real& exponent);
Interval real_power(const Interval& base, const Interval& exponent);

/// The modified Bessel function I, for a family that is written as a C++ type.
template <class T>
T bessel_i(const T& order, const T& x) {
    return bessel(Bessel::i, order, x);
}

Interval erfc_enclosure(const Interval& x);

bool is_point(const Interval& x);

/// Whether the interval is one point, and that a whole number.
bool is_whole(const Interval& x);

} // namespace scalelaw::numerics
