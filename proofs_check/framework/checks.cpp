#include "proofs_check/framework/checks.hpp"

#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/interval.hpp"

#include <utility>

namespace scalelaw::proofs_check {

void Checks::headline(std::string paper_says, std::string we_find) const {
    record_->paper_says = std::move(paper_says);
    record_->we_find = std::move(we_find);
}

void Checks::that(std::string name, const Truth& truth, std::string value, std::string printed) const {
    if (value.empty()) {
        value = truth.text();
    }
    record_->checks.push_back(
        {std::move(name), std::move(printed), std::move(value), truth.proved(), truth.evidence(), role_});
}

void Checks::that(std::string name, const Truth& truth, std::string value,
                  const PrintedNumber& printed) const {
    that(std::move(name), truth, std::move(value), printed.text);
    record_->checks.back().number = printed.name;
}

void Checks::proves(const std::string& name, const queries::Assertion& assertion) const {
    const queries::Assertion::Outcome outcome = assertion.decide();
    const std::string range = assertion.quantifiers();
    that(fmt::format("{}{}{}{}{}", name, name.empty() ? "" : ": ", assertion.text(),
                     range.empty() ? "" : ", ", range),
         outcome.truth, outcome.detail);
    covers_its_range();
    if (outcome.truth.refuted() && !record_->counterexample) {
        record_->counterexample = outcome.counterexample;
    }
}

void Checks::equals(std::string name, const Rational& value, const Rational& expected) const {
    that(std::move(name), equal(value, expected), show(value));
}

void Checks::encloses(std::string name, const Interval& value, const Rational& expected) const {
    that(std::move(name), numerics::agrees_to(digits_, value, expected), show(value));
}

void Checks::rounds_to(std::string name, double value, double second_opinion,
                       const PrintedNumber& printed) const {
    constexpr int most_digits_of_a_double_result = 6;
    const Interval both = numerics::span_of(Interval(value), Interval(second_opinion));
    that(std::move(name), printed.is_rounding_of(numerics::estimated(both)),
         numerics::known_digits(both, std::min(digits_, most_digits_of_a_double_result)), printed);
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
