#include "numerics/numbers/generic.hpp"

#include "numerics/numbers/precision.hpp"

#include <limits>

namespace scalelaw::numerics {
namespace {

template <class Function>
Interval monotone_image(const Interval& x, const Function& function, bool rising) {
    Interval image;
    enclose_monotone(image.backend().data(), x.backend().data(), function, rising);
    return image;
}

} // namespace

bool is_point(const Interval& x) {
    return mpfr_equal_p(x.backend().left_data(), x.backend().right_data()) != 0;
}

bool is_whole(const Interval& x) {
    return is_point(x) && mpfr_integer_p(x.backend().left_data()) != 0;
}

void sign_zero_ends(mpfi_ptr x) {
    if (mpfr_zero_p(&x->left) != 0) {
        mpfr_set_zero(&x->left, 1);
    }
    if (mpfr_zero_p(&x->right) != 0) {
        mpfr_set_zero(&x->right, -1);
    }
}

double real_power(double base, double exponent) {
    // A few products round about as well as pow, in a fraction of its time.
    constexpr int most_products = 8;
    const int count = exponent >= 1 && exponent <= most_products ? static_cast<int>(exponent) : 0;
    if (count == 0 || count != exponent) {
        return std::pow(base, exponent);
    }
    double result = base;
    for (int i = 1; i < count; ++i) {
        result *= base;
    }
    return result;
}

Real real_power(const Real& base, const Real& exponent) {
    Real result;
    mpfr_pow(result.backend().data(), base.backend().data(), exponent.backend().data(), MPFR_RNDN);
    return result;
}

Interval real_power(const Interval& base, const Interval& exponent) {
    if (!is_whole(exponent)) {
        return exp(exponent * log(base));
    }
    const double count = to_double(exponent);
    const auto* const whole = exponent.backend().left_data();
    const auto raise = [&](mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t direction) {
        return count == 2 ? mpfr_sqr(result, x, direction) : mpfr_pow(result, x, whole, direction);
    };
    if (count < 0) {
        return 1 / real_power(base, -exponent);
    }
    const bool even = count < 1e15 ? std::fmod(count, 2) == 0 : is_whole(exponent / 2);
    return even && !certainly_positive(base) ? monotone_image(abs(base), raise, true)
                                             : monotone_image(base, raise, true);
}

Interval erfc_enclosure(const Interval& x) {
    return monotone_image(x, mpfr_erfc, false);
}

} // namespace scalelaw::numerics
