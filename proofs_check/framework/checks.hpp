#pragma once

#include "proofs_check/framework/printed.hpp"
#include "proofs_check/framework/verdict.hpp"

#include <string>
#include <vector>

namespace scalelaw::proofs_check {

/// What a claim has checked, and the pair of values that stands for it in a one-line report.
struct Record {
    std::vector<Check> checks;
    std::string paper_says;
    std::string we_find;
};

/// Adds checks, all in one role, to a claim's record. For use by one thread at a time.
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

    /// The general form. `value` says what was found, or over what range.
    void that(std::string name, bool passed, Evidence evidence, std::string value = "",
              std::string printed = "") const;

    void exactly(std::string name, bool passed, std::string value = "") const;
    void certifies(std::string name, bool passed, std::string value = "") const;

    void equals(std::string name, const Rational& value, const Rational& expected) const;

    /// The enclosure holds the expected value and fixes the digits shown, so a wide one cannot pass.
    void encloses(std::string name, const Interval& value, const Rational& expected) const;

    /// The value rounds to the printed digits: exact, certified and numerical evidence in turn.
    void rounds_to(std::string name, const Rational& value, const PrintedNumber& printed) const;
    void rounds_to(std::string name, const Interval& value, const PrintedNumber& printed) const;

    /// `second_opinion` comes from another method or precision; only digits common to both are shown.
    void rounds_to(std::string name, double value, double second_opinion, const PrintedNumber& printed) const;

    /// A value as this claim's report should show it.
    std::string show(const Interval& value) const;
    std::string show(const Rational& value) const;

private:
    Record* record_;
    int digits_;
    Role role_;
};

} // namespace scalelaw::proofs_check
