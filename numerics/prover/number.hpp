#pragma once

#include "numerics/formula/functions.hpp"
#include "numerics/numbers/interval.hpp"

#include <variant>

namespace scalelaw::numerics {

/// The signs that a value may have.
struct Signs {
    bool negative = true;
    bool zero = true;
    bool positive = true;

    bool all_positive() const { return !negative && !zero; }
    bool all_negative() const { return !positive && !zero; }
    Signs operator-() const { return {positive, zero, negative}; }

    /// What two true accounts of one value leave.
    Signs operator&(const Signs& other) const {
        return {negative && other.negative, zero && other.zero, positive && other.positive};
    }

    /// Those of a sum, and of a product.
    Signs operator+(const Signs& other) const;
    Signs operator*(const Signs& other) const;
};

/// A fraction while it stays exact and short, and otherwise an enclosure, which may be the whole line.
class Number {
public:
    Number(const Rational& value = 0);
    Number(int value) : value_(Rational(value)) {}
    Number(Interval value);

    static Number anything();

    /// Null unless it is exact.
    const Rational* exact() const { return std::get_if<Rational>(&value_); }
    Interval enclosure() const;
    Signs signs() const;
    bool is_zero() const { return exact() != nullptr && exact()->is_zero(); }

    Number operator+(const Number& other) const;
    Number operator*(const Number& other) const;
    Number operator-() const;
    Number operator-(const Number& other) const { return *this + -other; }

    /// The rest give the values on that part of the argument where they are defined, or more.
    Number operator/(const Number& other) const { return *this * other.power(-1); }
    Number power(const Rational& exponent) const;
    Number apply(const FormulaFunction& function) const;
    Number apply(std::string_view function) const { return apply(*formula_function_named(function)); }

private:
    std::variant<Rational, Interval> value_;
};

} // namespace scalelaw::numerics
