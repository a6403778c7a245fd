#pragma once

#include "numerics/numbers/interval.hpp"

#include <algorithm>
#include <concepts>
#include <optional>
#include <string_view>
#include <vector>

// A value's grade starts from its type, and can only be lowered: nothing here raises one.

namespace scalelaw::numerics {

/// From strongest to weakest.
enum class Evidence { exact, certified, numerical, statistical };

std::string_view name_of(Evidence evidence);

/// The best that a value of this type can be. A `bool` has no grade, since it has forgotten its operands.
template <class T>
constexpr Evidence evidence_of_type() {
    static_assert(!std::same_as<T, bool>, "compare with less, at_most or equal, which give a Truth");
    if constexpr (std::same_as<T, Interval>) {
        return Evidence::certified;
    } else if constexpr (std::floating_point<T> || std::same_as<T, Real>) {
        return Evidence::numerical;
    } else if constexpr (std::integral<T> || std::is_enum_v<T> || std::same_as<T, Integer> ||
                         std::same_as<T, Rational>) {
        return Evidence::exact;
    } else {
        return evidence_of_type<typename T::value_type>();
    }
}

/// A value, with the evidence for it from where it was computed.
template <class T>
class Graded {
public:
    Graded() = default;
    Graded(T value, Evidence at_best = Evidence::exact)
        : value_(std::move(value)), evidence_(std::max(at_best, evidence_of_type<T>())) {}

    const T& value() const { return value_; }
    Evidence evidence() const { return evidence_; }

private:
    T value_{};
    Evidence evidence_ = Evidence::statistical;
};

/// A discrete answer that enclosures have decided.
template <class T>
Graded<T> decided(T value) {
    return {std::move(value), Evidence::certified};
}

/// A value whose error is estimated, not bounded.
template <class T>
Graded<T> estimated(T value) {
    return {std::move(value), Evidence::numerical};
}

/// A value that depends on a seed.
template <class T>
Graded<T> sampled(T value) {
    return {std::move(value), Evidence::statistical};
}

template <class T>
const T& value_of(const T& operand) {
    return operand;
}

template <class T>
const T& value_of(const Graded<T>& operand) {
    return operand.value();
}

template <class... Operands>
Evidence weakest_of(const Operands&... operands) {
    const auto grade = []<class T>(const T& operand) {
        if constexpr (requires { operand.evidence(); }) {
            return operand.evidence();
        } else {
            return evidence_of_type<T>();
        }
    };
    return std::max({grade(operands)...});
}

/// function(values...), with the weakest grade of the operands and of its own type.
template <class Function, class... Operands>
auto derived(const Function& function, const Operands&... operands) {
    return Graded(function(value_of(operands)...), weakest_of(operands...));
}

/// The outcome of a comparison: true, false or unknown. It does not convert to `bool`, so that "not shown to
/// be false" cannot pass for true.
class Truth {
public:
    /// In the order of Kleene's logic, in which "and" is the least and "or" the greatest.
    enum class Answer { no, unknown, yes };

    /// True, of no cases: the start of a conjunction.
    Truth() = default;

    bool proved() const { return answer_ == Answer::yes; }
    bool refuted() const { return answer_ == Answer::no; }
    Evidence evidence() const { return evidence_; }

    /// "true", "false" or "unknown".
    std::string_view text() const;

    Truth operator!() const;
    Truth operator&&(const Truth& other) const;
    Truth operator||(const Truth& other) const;

    template <class A, class B>
    friend Truth less(const A& first, const B& second);
    template <class A, class B>
    friend Truth equal(const A& first, const B& second);

private:
    Truth(Answer answer, Evidence evidence) : answer_(answer), evidence_(evidence) {}

    static Answer is_less(const Interval& first, const Interval& second);
    static Answer is_less(const Interval& first, const Rational& second);
    static Answer is_less(const Rational& first, const Interval& second);

    Answer answer_ = Answer::yes;
    Evidence evidence_ = Evidence::exact;
};

/// Unknown if enclosures overlap, or an operand is not a number.
template <class A, class B>
Truth less(const A& first, const B& second) {
    using enum Truth::Answer;
    const auto& a = value_of(first);
    const auto& b = value_of(second);
    constexpr bool a_encloses = std::same_as<decltype(a), const Interval&>;
    constexpr bool b_encloses = std::same_as<decltype(b), const Interval&>;
    if constexpr (a_encloses || b_encloses) {
        return {Truth::is_less(std::conditional_t<a_encloses, Interval, Rational>(a),
                               std::conditional_t<b_encloses, Interval, Rational>(b)),
                weakest_of(first, second)};
    } else {
        return {a < b ? yes : a >= b ? no : unknown, weakest_of(first, second)};
    }
}

template <class A, class B>
Truth at_most(const A& first, const B& second) {
    return !less(second, first);
}

/// Overlap is not equality: enclosures are equal only if both are the same point.
template <class A, class B>
Truth equal(const A& first, const B& second) {
    if constexpr (requires { value_of(first) == value_of(second); }) {
        using enum Truth::Answer;
        return {value_of(first) == value_of(second) ? yes : no, weakest_of(first, second)};
    } else {
        return at_most(first, second) && at_most(second, first);
    }
}

/// The enclosure holds the fraction, and so closely that the two agree to that many digits.
Truth agrees_to(int digits, const Interval& enclosure, const Rational& value);

/// The conjunction of `holds` over a range.
template <class Range, class Predicate>
Truth for_every(const Range& range, const Predicate& holds) {
    Truth all;
    for (const auto& item : range) {
        all = all && holds(item);
    }
    return all;
}

} // namespace scalelaw::numerics
