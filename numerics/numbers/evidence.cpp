#include "numerics/numbers/evidence.hpp"

#include <array>

namespace scalelaw::numerics {

std::string_view name_of(Evidence evidence) {
    return std::array{"exact", "certified", "numerical", "statistical"}.at(static_cast<int>(evidence));
}

std::string_view Truth::text() const {
    return proved() ? "true" : refuted() ? "false" : "unknown";
}

Truth Truth::operator!() const {
    return {proved() ? Answer::no : refuted() ? Answer::yes : Answer::unknown, evidence_};
}

Truth Truth::operator&&(const Truth& other) const {
    return {std::min(answer_, other.answer_), std::max(evidence_, other.evidence_)};
}

Truth Truth::operator||(const Truth& other) const {
    return {std::max(answer_, other.answer_), std::max(evidence_, other.evidence_)};
}

Truth::Answer Truth::is_less(const Interval& first, const Interval& second) {
    return certainly_less(first, second)      ? Answer::yes
           : certainly_at_most(second, first) ? Answer::no
                                              : Answer::unknown;
}

Truth::Answer Truth::is_less(const Interval& first, const Rational& second) {
    const auto* const fraction = second.backend().data();
    return !is_number(first)                                        ? Answer::unknown
           : mpfr_cmp_q(first.backend().right_data(), fraction) < 0 ? Answer::yes
           : mpfr_cmp_q(first.backend().left_data(), fraction) >= 0 ? Answer::no
                                                                    : Answer::unknown;
}

Truth::Answer Truth::is_less(const Rational& first, const Interval& second) {
    return is_less(Interval(-second), Rational(-first));
}

Truth agrees_to(int digits, const Interval& enclosure, const Rational& value) {
    const Rational allowed = abs(value) * power_of_ten(-digits);
    return at_most(value - allowed, enclosure) && at_most(enclosure, value + allowed) &&
           equal(decided(contains(enclosure, value) ? 1 : 0), 1);
}

} // namespace scalelaw::numerics
