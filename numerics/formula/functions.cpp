#include "numerics/formula/functions.hpp"

#include "numerics/numbers/ball.hpp"
#include "numerics/numbers/generic.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace scalelaw::numerics {
namespace {

using RealFunction = int (*)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);

template <RealFunction function, bool rising = true>
int monotone_enclosure(mpfi_ptr result, mpfi_srcptr x) {
    return enclose_monotone(result, x, function, rising);
}

/// Reducing an angle takes as many digits of π as it has before the point, so a huge one is refused.
bool is_reducible_angle(mpfr_srcptr x) {
    constexpr long largest_exponent = 20'000;
    return mpfr_zero_p(x) != 0 || (mpfr_number_p(x) != 0 && mpfr_get_exp(x) <= largest_exponent);
}

template <RealFunction function>
int periodic_value(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t rounding) {
    mpfr_set_nan(result);
    return is_reducible_angle(x) ? function(result, x, rounding) : 0;
}

template <int (*function)(mpfi_ptr, mpfi_srcptr)>
int periodic_enclosure(mpfi_ptr result, mpfi_srcptr x) {
    mpfi_set_d(result, NAN);
    return is_reducible_angle(&x->left) && is_reducible_angle(&x->right) ? function(result, x) : 0;
}

double sign_of_double(double x) {
    return x > 0 ? 1 : x < 0 ? -1 : x;
}

int sign_of_real(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t rounding) {
    return mpfr_nan_p(x) != 0 ? mpfr_set(result, x, rounding) : mpfr_set_si(result, mpfr_sgn(x), rounding);
}

int step_of_real(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t rounding) {
    sign_of_real(result, x, rounding);
    return mpfr_set_d(result, (1 + mpfr_get_d(result, rounding)) / 2, rounding);
}

/// Γ has one minimum on the positive line, 0.8856... at 1.46163...; it falls before that and rises after.
int gamma_enclosure(mpfi_ptr result, mpfi_srcptr x) {
    const bool rising = mpfr_cmp_d(&x->left, 1.46164) > 0;
    const bool falling = mpfr_cmp_d(&x->right, 1.46163) < 0;
    if (mpfr_sgn(&x->left) <= 0 || (mpfr_cmp_d(&x->left, 1.4) > 0 && mpfr_cmp_d(&x->right, 1.5) < 0)) {
        Interval argument;
        mpfi_set(argument.backend().data(), x);
        Ball value(argument);
        arb_gamma(value.real(), value.real(), working_bits());
        const Interval image = value.interval();
        return is_number(image) ? mpfi_set(result, image.backend().data())
                                : mpfi_interv_d(result, -HUGE_VAL, HUGE_VAL);
    }
    if (rising || falling) {
        return enclose_monotone(result, x, mpfr_gamma, rising);
    }
    mpfr_gamma(&result->left, &x->left, MPFR_RNDU);
    mpfr_gamma(&result->right, &x->right, MPFR_RNDU);
    mpfr_max(&result->right, &result->left, &result->right, MPFR_RNDU);
    return mpfr_set_d(&result->left, 0.8856031944, MPFR_RNDD);
}

template <void (*function)(acb_ptr, acb_srcptr, slong)>
void on_ball(Ball& result, const Ball& z, long bits) {
    function(result.get(), z.get(), bits);
}

void negated_ball(Ball& result, const Ball& z, long /*bits*/) {
    acb_neg(result.get(), z.get());
}

void cbrt_of_ball(Ball& result, const Ball& z, long bits) {
    const long sign = arb_is_negative(z.real()) != 0 ? -1 : 1;
    acb_mul_si(result.get(), z.get(), sign, bits);
    acb_root_ui(result.get(), result.get(), 3, bits);
    acb_mul_si(result.get(), result.get(), sign, bits);
}

void log10_of_ball(Ball& result, const Ball& z, long bits) {
    Ball base;
    arb_const_log10(base.real(), bits);
    acb_log(result.get(), z.get(), bits);
    acb_div(result.get(), result.get(), base.get(), bits);
}

using enum Parity;
using enum Singular;

constexpr auto function_table = std::to_array<FormulaFunction>({
    {"-", [](double x) { return -x; }, mpfr_neg, mpfi_neg, negated_ball, odd},
    {"abs", std::fabs, mpfr_abs, mpfi_abs, nullptr, even, at_zero},
    {"sqrt", std::sqrt, mpfr_sqrt, mpfi_sqrt, on_ball<acb_sqrt>, neither, from_zero_down},
    {"cbrt", std::cbrt, mpfr_cbrt, mpfi_cbrt, cbrt_of_ball, odd, at_zero},
    {"exp", std::exp, mpfr_exp, mpfi_exp, on_ball<acb_exp>},
    {"expm1", std::expm1, mpfr_expm1, mpfi_expm1, on_ball<acb_expm1>},
    {"log", std::log, mpfr_log, mpfi_log, on_ball<acb_log>, neither, from_zero_down},
    {"ln", std::log, mpfr_log, mpfi_log, on_ball<acb_log>, neither, from_zero_down},
    {"log10", std::log10, mpfr_log10, mpfi_log10, log10_of_ball, neither, from_zero_down},
    {"log1p", std::log1p, mpfr_log1p, mpfi_log1p, on_ball<acb_log1p>, neither, from_minus_one_down},
    {"sin", std::sin, periodic_value<mpfr_sin>, periodic_enclosure<mpfi_sin>, on_ball<acb_sin>, odd},
    {"cos", std::cos, periodic_value<mpfr_cos>, periodic_enclosure<mpfi_cos>, on_ball<acb_cos>, even},
    {"tan", std::tan, periodic_value<mpfr_tan>, periodic_enclosure<mpfi_tan>, on_ball<acb_tan>, odd,
     at_zeros_of_cosine},
    {"asin", std::asin, mpfr_asin, mpfi_asin, on_ball<acb_asin>, odd, from_one_outward},
    {"acos", std::acos, mpfr_acos, mpfi_acos, on_ball<acb_acos>, neither, from_one_outward},
    {"atan", std::atan, mpfr_atan, mpfi_atan, on_ball<acb_atan>, odd, from_i_outward},
    {"sinh", std::sinh, mpfr_sinh, mpfi_sinh, on_ball<acb_sinh>, odd},
    {"cosh", std::cosh, mpfr_cosh, mpfi_cosh, on_ball<acb_cosh>, even},
    {"tanh", std::tanh, mpfr_tanh, mpfi_tanh, on_ball<acb_tanh>, odd},
    {"sech", [](double x) { return 1 / std::cosh(x); }, mpfr_sech, mpfi_sech, on_ball<acb_sech>, even},
    {"asinh", std::asinh, mpfr_asinh, mpfi_asinh, on_ball<acb_asinh>, odd, from_i_outward},
    {"acosh", std::acosh, mpfr_acosh, mpfi_acosh, on_ball<acb_acosh>, neither, from_one_down},
    {"atanh", std::atanh, mpfr_atanh, mpfi_atanh, on_ball<acb_atanh>, odd, from_one_outward},
    {"erf", std::erf, mpfr_erf, monotone_enclosure<mpfr_erf>, on_ball<acb_hypgeom_erf>, odd},
    {"erfc", std::erfc, mpfr_erfc, monotone_enclosure<mpfr_erfc, false>, on_ball<acb_hypgeom_erfc>},
    {"gamma", std::tgamma, mpfr_gamma, gamma_enclosure, on_ball<acb_gamma>, neither,
     at_whole_numbers_to_zero},
    {"sign", sign_of_double, sign_of_real, monotone_enclosure<sign_of_real>, nullptr, odd, at_zero},
    {"step", [](double x) { return (1 + sign_of_double(x)) / 2; }, step_of_real,
     monotone_enclosure<step_of_real>, nullptr, neither, at_zero},
    {"floor", std::floor, mpfr_rint_floor, monotone_enclosure<mpfr_rint_floor>, nullptr, neither,
     at_whole_numbers},
});

} // namespace

std::span<const FormulaFunction> formula_functions() {
    return function_table;
}

const FormulaFunction* formula_function_named(std::string_view name) {
    const auto* const found = std::ranges::find_if(
        function_table, [&](const FormulaFunction& function) { return function.name == name; });
    return found == function_table.end() ? nullptr : found;
}

} // namespace scalelaw::numerics
