#include "numerics/prover/number.hpp"

#include "numerics/numbers/generic.hpp"

#include <cmath>
#include <optional>

namespace scalelaw::numerics {

namespace {

constexpr std::size_t most_exact_bits = 20'000;

std::size_t bits_of(const Rational& value) {
    return mpz_sizeinbase(mpq_numref(value.backend().data()), 2) +
           mpz_sizeinbase(mpq_denref(value.backend().data()), 2);
}

std::optional<Rational> exact_root(const Rational& value, unsigned long degree) {
    Rational root;
    auto* const raw = root.backend().data();
    const bool whole = mpz_root(mpq_numref(raw), mpq_numref(value.backend().data()), degree) != 0 &&
                       mpz_root(mpq_denref(raw), mpq_denref(value.backend().data()), degree) != 0;
    return whole ? std::optional(root) : std::nullopt;
}

/// An enclosure that is one point is that point exactly, as exp(0) is.
Number exact_if_point(const Interval& value) {
    const bool is_short = is_point(value) && is_bounded(value) &&
                          (contains(value, 0) || std::abs(mpfr_get_exp(value.backend().left_data())) < 1000);
    return is_short ? Number(to_rational(lower_end(value))) : Number(value);
}

} // namespace

Signs Signs::operator+(const Signs& other) const {
    return {negative || other.negative,
            (zero && other.zero) || (negative && other.positive) || (positive && other.negative),
            positive || other.positive};
}

Signs Signs::operator*(const Signs& other) const {
    return {(negative && other.positive) || (positive && other.negative), zero || other.zero,
            (negative && other.negative) || (positive && other.positive)};
}

Number::Number(const Rational& value) : value_(value) {
    if (bits_of(value) > most_exact_bits) {
        value_ = enclose(value);
    }
}

Number::Number(Interval value) : value_(std::move(value)) {
    auto* const raw = std::get<Interval>(value_).backend().data();
    // An end that has overflowed to the wrong infinity says nothing either.
    if (mpfi_nan_p(raw) != 0 || (mpfr_inf_p(&raw->left) != 0 && mpfr_sgn(&raw->left) > 0) ||
        (mpfr_inf_p(&raw->right) != 0 && mpfr_sgn(&raw->right) < 0)) {
        mpfi_interv_d(raw, -HUGE_VAL, HUGE_VAL);
    }
}

Number Number::anything() {
    return {span_of(Interval(-HUGE_VAL), Interval(HUGE_VAL))};
}

Interval Number::enclosure() const {
    return exact() != nullptr ? enclose(*exact()) : std::get<Interval>(value_);
}

Signs Number::signs() const {
    const auto* const range = std::get_if<Interval>(&value_);
    const int low = range == nullptr ? exact()->sign() : mpfr_sgn(range->backend().left_data());
    const int high = range == nullptr ? low : mpfr_sgn(range->backend().right_data());
    return {low < 0, low <= 0 && high >= 0, 0 < high};
}

Number Number::operator+(const Number& other) const {
    return std::visit(
        []<class A, class B>(const A& a, const B& b) -> Number {
            if constexpr (std::is_same_v<A, B>) {
                return a + b;
            } else if constexpr (std::is_same_v<A, Rational>) {
                return enclose(a) + b;
            } else {
                return a + enclose(b);
            }
        },
        value_, other.value_);
}

Number Number::operator*(const Number& other) const {
    if (is_zero() || other.is_zero()) {
        return 0;
    }
    return std::visit(
        []<class A, class B>(const A& a, const B& b) -> Number {
            if constexpr (std::is_same_v<A, B>) {
                return a * b;
            } else if constexpr (std::is_same_v<A, Rational>) {
                return a == 1 ? b : enclose(a) * b;
            } else {
                return b == 1 ? a : a * enclose(b);
            }
        },
        value_, other.value_);
}

Number Number::operator-() const {
    return std::visit([](const auto& value) -> Number { return -value; }, value_);
}

Number Number::power(const Rational& exponent) const {
    const bool whole = denominator(exponent) == 1;
    if (exponent == 0) {
        return 1;
    }
    if (exponent < 0) {
        const Number positive = power(-exponent);
        return positive.is_zero()            ? anything()
               : positive.exact() != nullptr ? Number(1 / *positive.exact())
                                             : Number(1 / positive.enclosure());
    }
    if (exact() != nullptr && bits_of(*exact()) * numerator(exponent) <= most_exact_bits &&
        denominator(exponent) < 100 && (whole || *exact() >= 0)) {
        if (const auto root = exact_root(*exact(), denominator(exponent).convert_to<unsigned long>())) {
            return numerics::power(*root, numerator(exponent).convert_to<unsigned long>());
        }
    }
    if (whole) {
        return exponent < 1'000'000'000
                   ? Number(numerics::power(enclosure(), exponent.convert_to<unsigned long>()))
                   : anything();
    }
    // A root is taken only of what is not negative.
    const Interval base = abs(enclosure());
    return denominator(exponent) == 2 ? Number(sqrt(base)).power(numerator(exponent))
                                      : Number(exp(log(base) * enclose(exponent)));
}

Number Number::apply(const FormulaFunction& function) const {
    if (exact() != nullptr && function.name == "floor") {
        Integer floor;
        mpz_fdiv_q(floor.backend().data(), mpq_numref(exact()->backend().data()),
                   mpq_denref(exact()->backend().data()));
        return Rational(floor);
    }
    Interval result;
    function.in_interval(result.backend().data(), enclosure().backend().data());
    return is_number(result) ? exact_if_point(result) : anything();
}

} // namespace scalelaw::numerics
