#include "proofs_check/framework/checks.hpp"

#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/interval.hpp"

#include <utility>

namespace scalelaw::proofs_check {

void Checks::headline(std::string paper_says, std::string we_find) const {
    record_->paper_says = std::move(paper_says);
    record_->we_find = std::move(we_find);
}

void Checks::that(std::string name, bool passed, Evidence evidence, std::string value,
                  std::string printed) const {
    if (value.empty()) {
        value = passed ? "true" : "false";
    }
    record_->checks.push_back(
        {std::move(name), std::move(printed), std::move(value), passed, evidence, role_});
}

void Checks::exactly(std::string name, bool passed, std::string value) const {
    that(std::move(name), passed, Evidence::exact, std::move(value));
}

void Checks::certifies(std::string name, bool passed, std::string value) const {
    that(std::move(name), passed, Evidence::certified, std::move(value));
}

void Checks::equals(std::string name, const Rational& value, const Rational& expected) const {
    exactly(std::move(name), value == expected, show(value));
}

void Checks::encloses(std::string name, const Interval& value, const Rational& expected) const {
    certifies(std::move(name), numerics::contains(value, expected) && numerics::is_tight(value, digits_),
              show(value));
}

void Checks::rounds_to(std::string name, const Rational& value, const PrintedNumber& printed) const {
    that(std::move(name), printed.is_rounding_of(value), Evidence::exact, show(value), printed.text);
}

void Checks::rounds_to(std::string name, const Interval& value, const PrintedNumber& printed) const {
    that(std::move(name), printed.is_rounding_of(value), Evidence::certified, show(value), printed.text);
}

void Checks::rounds_to(std::string name, double value, double second_opinion,
                       const PrintedNumber& printed) const {
    constexpr int most_digits_of_a_double_result = 6;
    const Interval both = numerics::span_of(Interval(value), Interval(second_opinion));
    that(std::move(name), printed.is_rounding_of(both), Evidence::numerical,
         numerics::known_digits(both, std::min(digits_, most_digits_of_a_double_result)), printed.text);
}

std::string Checks::show(const Interval& value) const {
    return numerics::known_digits(value, digits_);
}

std::string Checks::show(const Rational& value) const {
    constexpr std::size_t longest_readable_fraction = 24;
    std::string exact = numerics::exact_text(value);
    return exact.size() <= longest_readable_fraction ? exact : numerics::decimal(value, digits_);
}

} // namespace scalelaw::proofs_check
