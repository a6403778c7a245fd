#include "numerics/numbers/generic.hpp"

#include "numerics/numbers/ball.hpp"
#include "numerics/numbers/precision.hpp"

#include <boost/math/special_functions/bessel.hpp>

#include <limits>

namespace scalelaw::numerics {
namespace {

constexpr double largest_bessel_argument = 1e4;

bool in_bessel_range(double order, double x) {
    return order >= 0 && order <= largest_bessel_argument && std::abs(x) <= largest_bessel_argument &&
           (x >= 0 || order == std::floor(order));
}

Interval not_an_interval() {
    return enclose(Real(std::numeric_limits<double>::quiet_NaN()));
}

template <class Function>
Interval monotone_image(const Interval& x, const Function& function, bool rising) {
    Interval image;
    enclose_monotone(image.backend().data(), x.backend().data(), function, rising);
    return image;
}

} // namespace

bool is_whole(const Interval& x) {
    return mpfr_equal_p(x.backend().left_data(), x.backend().right_data()) != 0 &&
           mpfr_integer_p(x.backend().left_data()) != 0;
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

double bessel_i(double order, double x) {
    namespace policies = boost::math::policies;
    using InDouble =
        policies::policy<policies::promote_double<false>, policies::overflow_error<policies::ignore_error>>;
    return in_bessel_range(order, x) ? boost::math::cyl_bessel_i(order, x, InDouble{})
                                     : std::numeric_limits<double>::quiet_NaN();
}

Real bessel_i(const Real& order, const Real& x) {
    if (!in_bessel_range(to_double(order), to_double(x))) {
        return {std::numeric_limits<double>::quiet_NaN()};
    }
    // The power series has terms of one sign. Past `falling` each is under half the one before.
    const Real ratio = x * x / 4;
    const auto falling = static_cast<unsigned long>(std::abs(to_double(x)) / std::numbers::sqrt2) + 1;
    const bool whole = mpfr_integer_p(order.backend().data()) != 0;
    const auto shift = static_cast<unsigned long>(to_double(order));
    Real sum = 1;
    Real term = 1;
    auto* const total = sum.backend().data();
    auto* const last = term.backend().data();
    for (unsigned long n = 1; mpfr_zero_p(last) == 0; ++n) {
        mpfr_mul(last, last, ratio.backend().data(), MPFR_RNDN);
        if (whole) {
            mpfr_div_ui(last, last, n * (n + shift), MPFR_RNDN);
        } else {
            term /= n * (order + n);
        }
        mpfr_add(total, total, last, MPFR_RNDN);
        if (n > falling && mpfr_get_exp(last) < mpfr_get_exp(total) - mpfr_get_prec(total)) {
            break;
        }
    }
    if (order == 0) {
        return sum;
    }
    Real factorial = order + 1;
    mpfr_gamma(factorial.backend().data(), factorial.backend().data(), MPFR_RNDN);
    return sum * real_power(x / 2, order) / factorial;
}

Interval bessel_i(const Interval& order, const Interval& x) {
    if (!in_bessel_range(to_double(order), to_double(magnitude(x))) ||
        (!is_whole(order) && lower_end(x) < 0)) {
        return not_an_interval();
    }
    const auto at = [&](const Real& end) {
        Ball value(enclose(end));
        arb_hypgeom_bessel_i(value.real(), Ball(order).real(), value.real(), working_bits());
        return value.interval();
    };
    // For each order it rises with x, or with |x| if the order is even.
    const Interval argument = is_whole(order / 2) ? abs(x) : x;
    return span_of(at(lower_end(argument)), at(upper_end(argument)));
}

Interval erfc_enclosure(const Interval& x) {
    return monotone_image(x, mpfr_erfc, false);
}

} // namespace scalelaw::numerics
