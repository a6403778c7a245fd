#pragma once

#include "numerics/numbers/precision.hpp"
#include "numerics/numbers/types.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <ranges>
#include <span>
#include <string>
#include <vector>

// The fields of a request. Each type knows its flag and its range, and throws InputError naming both when it
// is made from anything else, be that a value in C++ or a user's text.

namespace scalelaw::queries {

/// A string literal as a template argument.
template <std::size_t size>
struct Word {
    constexpr Word(const char (&literal)[size]) { std::copy_n(literal, size, text); }
    char text[size]{};
};

struct NumberRange {
    const char* words; ///< Completes "must be a number ...".
    bool (*holds)(const Rational&);
};

inline constexpr NumberRange between_0_and_1{"strictly between 0 and 1",
                                             [](const Rational& x) { return sign(x) > 0 && x < 1; }};
inline constexpr NumberRange above_0{"above 0", [](const Rational& x) { return x > 0; }};
inline constexpr NumberRange from_0_up{"that is 0 or more", [](const Rational& x) { return x >= 0; }};

/// Text is read exactly: "0.1", "1e-30" or "1/3".
Rational number_in(const NumberRange& range, const char* flag, const std::string& text);
Rational number_in(const NumberRange& range, const char* flag, const Rational& value);
Integer whole_number_in(const Integer& least, const Integer& most, const char* flag, const std::string& text);
std::string choice_in(std::span<const std::string> allowed, const char* flag, const std::string& text);

template <Word name, const NumberRange& range>
class Number {
public:
    static constexpr const char* flag = name.text;

    Number(const Rational& value) : value_(number_in(range, flag, value)) {}
    explicit Number(const std::string& text) : value_(number_in(range, flag, text)) {}

    const Rational& operator*() const { return value_; }

private:
    Rational value_;
};

template <Word name, auto least, decltype(least) most>
class Whole {
public:
    using Value = decltype(least);
    static constexpr const char* flag = name.text;

    Whole(Value value) : value_(least <= value && value <= most ? value : *Whole(std::to_string(value))) {}
    explicit Whole(const std::string& text)
        : value_(whole_number_in(least, most, flag, text).template convert_to<Value>()) {}

    Value operator*() const { return value_; }

private:
    Value value_;
};

/// The first is the default.
template <Word name, Word... allowed>
class Choice {
public:
    static constexpr const char* flag = name.text;

    Choice() : value_(std::array{allowed.text...}.front()) {}
    explicit Choice(const std::string& text)
        : value_(choice_in(std::array{std::string(allowed.text)...}, flag, text)) {}

    const std::string& operator*() const { return value_; }

private:
    std::string value_;
};

using Scale = Number<"--scale", between_0_and_1>;
using Mass = Number<"--mass", between_0_and_1>;
using Digits = Whole<"--digits", 1, numerics::max_digits>;
using SeedValue = Whole<"--seed", std::uint64_t{0}, UINT64_MAX>;

inline constexpr int usual_digits = 20;

template <class Field>
auto value_if_given(const std::optional<Field>& field) {
    return field ? std::optional(**field) : std::nullopt;
}

template <class Field>
auto values_of(const std::vector<Field>& fields) {
    return std::vector(std::from_range,
                       std::views::transform(fields, [](const Field& field) { return *field; }));
}

} // namespace scalelaw::queries
