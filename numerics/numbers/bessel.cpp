#include "numerics/numbers/bessel.hpp"

#include "numerics/numbers/ball.hpp"
#include "numerics/numbers/generic.hpp"

#include <boost/math/special_functions/bessel.hpp>

namespace scalelaw::numerics {
namespace {

bool in_range(Bessel kind, double order, double x) {
    constexpr double largest = 1e4;
    return order >= 0 && order <= largest && (kind != Bessel::i || std::abs(x) <= largest) &&
           (x >= 0 || (kind != Bessel::k && order == std::floor(order) && x < 0));
}

/// Arb's series cancel, so the precision is raised until the result has the digits of a point's.
Interval by_arb(Bessel kind, const Interval& order, const Interval& x) {
    constexpr int most_doublings = 4;
    Ball value;
    for (int doublings = 0; doublings <= most_doublings; ++doublings) {
        bessel_of_ball(kind, value, Ball(order), Ball(x), (working_bits() + 20) << doublings);
        if (acb_rel_accuracy_bits(value.get()) >= working_bits() - 4 || !is_point(x)) {
            break;
        }
    }
    return value.interval();
}

Real series_of_i(const Real& order, const Real& x) {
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

} // namespace

void bessel_of_ball(Bessel kind, Ball& result, const Ball& order, const Ball& z, long bits) {
    const auto function = kind == Bessel::i   ? acb_hypgeom_bessel_i
                          : kind == Bessel::j ? acb_hypgeom_bessel_j
                                              : acb_hypgeom_bessel_k;
    function(result.get(), order.get(), z.get(), bits);
}

double bessel(Bessel kind, double order, double x) {
    namespace policies = boost::math::policies;
    using InDouble =
        policies::policy<policies::promote_double<false>, policies::overflow_error<policies::ignore_error>,
                         policies::evaluation_error<policies::ignore_error>>;
    if (!in_range(kind, order, x)) {
        return NAN;
    }
    const double value = kind == Bessel::i   ? boost::math::cyl_bessel_i(order, x, InDouble{})
                         : kind == Bessel::j ? boost::math::cyl_bessel_j(order, x, InDouble{})
                                             : boost::math::cyl_bessel_k(order, x, InDouble{});
    // At a high order Boost's recurrences overflow although the value does not.
    if (order > 50 && !std::isnormal(value)) {
        const WorkingPrecision precision(20);
        return to_double(bessel(kind, Real(order), Real(x)));
    }
    return value;
}

Real bessel(Bessel kind, const Real& order, const Real& x) {
    if (!in_range(kind, to_double(order), to_double(x))) {
        return {NAN};
    }
    if (kind == Bessel::k && x == 0) {
        return {HUGE_VAL};
    }
    return kind == Bessel::i ? series_of_i(order, x) : middle(by_arb(kind, enclose(order), enclose(x)));
}

Interval bessel(Bessel kind, const Interval& order, const Interval& x) {
    const Real low = lower_end(x);
    const Real high = upper_end(x);
    const double greatest_order = to_double(upper_end(order));
    if (!certainly_at_most(Interval(0), order) || !in_range(kind, greatest_order, to_double(low)) ||
        !in_range(kind, greatest_order, to_double(high)) ||
        (low < 0 && (!is_whole(order) || kind == Bessel::k))) {
        return {NAN};
    }
    const auto at = [&](const Real& point) { return by_arb(kind, order, enclose(point)); };
    if (kind == Bessel::i) { // For each order it rises with x, or with |x| if the order is even.
        const Interval argument = is_whole(order / 2) ? abs(x) : x;
        return span_of(at(lower_end(argument)), at(upper_end(argument)));
    }
    if (kind == Bessel::k) { // It falls.
        return span_of(low == 0 ? Interval(HUGE_VAL) : at(low), at(high));
    }
    // |J| <= 1, and below 0.79/∛|x| (Landau 2000). Its slope is at most 1 + order/|x|, and at most 1 for a
    // whole order.
    const Interval size = abs(x);
    const Real most = certainly_less(1, size) ? upper_end(0.79 / exp(log(size) / 3)) : Real(1);
    Interval image = widen(Interval(0), most);
    const Interval slope = is_whole(order) ? Interval(1) : 1 + order / size;
    const Interval near = low == 0 && !is_whole(order)
                              ? widen(Interval(0), upper_end(1.2 * real_power(enclose(high) / 2, order)))
                              : widen(at(middle(x)), upper_end(slope * enclose(diameter(x))));
    if (is_bounded(near)) {
        mpfi_intersect(image.backend().data(), image.backend().data(), near.backend().data());
    }
    return image;
}

} // namespace scalelaw::numerics
