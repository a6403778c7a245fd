#pragma once

#include "proofs_check/framework/cases.hpp"
#include "proofs_check/framework/printed.hpp"
#include "proofs_check/framework/verdict.hpp"
#include "queries/assertions/assertion.hpp"

namespace scalelaw::proofs_check {

using numerics::at_most;
using numerics::equal;
using numerics::for_every;
using numerics::less;
using numerics::Truth;

/// What a claim has checked, and the pair of values that stands for it in a one-line report.
struct Record {
    std::vector<Check> checks;
    std::string paper_says;
    std::string we_find;
    bool depends_on_data = false;         ///< The finding is about a user's data, so none is expected.
    bool departs_from_correction = false; ///< On those data something fails that the correction upholds.
    bool covers_its_range = false;
    std::optional<std::vector<std::pair<std::string, Rational>>> counterexample{}; ///< To an assertion.
};

/// Adds checks, all in one role, to a claim's record. A check passes only if its Truth is proved, and takes
/// that Truth's grade. For use by one thread at a time.
class Checks {
public:
    /// `digits` is how many significant digits of a value are shown.
    Checks(Record& record, int digits, Role role = Role::confirms)
        : record_(&record), digits_(digits), role_(role) {}

    /// The same record in another role: `check.as(Role::sharpens).equals(...)`.
    Checks as(Role role) const { return {*record_, digits_, role}; }

    /// Sets the one-line values, of at most 14 characters each. By default they come from the first check
    /// of a printed number.
    void headline(std::string paper_says, std::string we_find) const;

    void depend_on_data() const { record_->depends_on_data = true; }
    void depart_from_correction() const { record_->departs_from_correction = true; }

    /// The general form. `value` says what was found.
    void that(std::string name, const Truth& truth, std::string value = "", std::string printed = "") const;

    void that(std::string name, const Truth& truth, std::string value, const PrintedNumber& printed) const;

    /// Hands the assertion to the prover. A claim must not use this unless its assertions, with the theorems
    /// that its method names, cover its whole range.
    void proves(const std::string& name, const queries::Assertion& assertion) const;
    void proves(const std::string& name, const std::vector<queries::Variable>& variables,
                const std::string& assertion) const {
        proves(name, queries::Assertion(assertion, variables));
    }
    void covers_its_range() const { record_->covers_its_range = true; }

    /// Checks the number that a revision prints for the corrected statement, if it prints one.
    template <class Value>
    void corrects(const Printed& paper, const std::string& number, const Value& value) const {
        if (paper.of_correction.contains(number)) {
            rounds_to(number + ", as corrected", value, paper.of_correction.at(number));
        }
    }

    /// Shows the range of the cases, or the first that fails.
    template <class... Values, class Predicate>
    void for_all(std::string name, const Cases<Values...>& cases, const Predicate& holds) const {
        const auto truths = numerics::parallel_map(
            cases.all.size(), [&](std::size_t i) -> Truth { return std::apply(holds, cases.all[i].values); });
        const auto failure = std::ranges::find_if_not(truths, &Truth::proved);
        that(std::move(name), less(0U, truths.size()) && for_every(truths, std::identity{}),
             failure == truths.end()
                 ? cases.range
                 : fmt::format("{} at {}", failure->text(), cases.all[failure - truths.begin()].name));
    }

    void equals(std::string name, const Rational& value, const Rational& expected) const;

    /// The enclosure holds the expected value and fixes the digits shown, so a wide one cannot pass.
    void encloses(std::string name, const Interval& value, const Rational& expected) const;

    /// The value, all of it if it is an enclosure, rounds to the printed digits.
    template <class Value>
    void rounds_to(std::string name, const Value& value, const PrintedNumber& printed) const {
        that(std::move(name), printed.is_rounding_of(value), show(numerics::value_of(value)), printed);
    }

    /// `second_opinion` comes from another method or precision; only digits common to both are shown.
    void rounds_to(std::string name, double value, double second_opinion, const PrintedNumber& printed) const;

    /// A value as this claim's report should show it.
    std::string show(const Interval& value) const;
    std::string show(const Rational& value) const;
    std::string show(std::integral auto value) const { return std::to_string(value); }

private:
    Record* record_;
    int digits_;
    Role role_;
};

} // namespace scalelaw::proofs_check
