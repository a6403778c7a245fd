#include "proofs_check/own_claims.hpp"

#include "numerics/core/errors.hpp"
#include "numerics/numbers/decimal.hpp"
#include "queries/files/family_file.hpp"

#include <fmt/format.h>

namespace scalelaw::proofs_check {

namespace {

/// To a digit, or as 0 to so many decimals.
Truth is_known(const numerics::Graded<Interval>& value, int decimals) {
    const auto size = numerics::derived([](const Interval& x) { return abs(x); }, value);
    return numerics::is_tight(value.value(), 1) ? less(size, Interval(HUGE_VAL))
                                                : less(size, numerics::power_of_ten(-decimals));
}

/// An enclosure cannot meet a fraction or a tie of the rounding, so those go to the prover.
Truth is_as_printed(const queries::Assertion& expression, const numerics::Graded<Interval>& value,
                    const PrintedNumber& printed) {
    const auto compared = [&](const std::string& relation, const Rational& bound) {
        return expression.compared(relation + bound.str()).decide().truth;
    };
    if (printed.last_place == 0) {
        return compared(" == ", printed.value);
    }
    const Truth truth = printed.is_rounding_of(value);
    const Rational half = printed.last_place / 2;
    return truth.proved() || truth.refuted()
               ? truth
               : compared(" >= ", printed.value - half) && compared(" <= ", printed.value + half);
}

void run_own_check(const Checks& check, const OwnCheck& own, const Settings& settings) try {
    if (own.assertion.is_comparison()) {
        check.proves(own.name, own.assertion);
        return;
    }
    const auto value = own.assertion.value(
        std::max(settings.digits, own.printed ? static_cast<int>(own.printed->text.size()) + 5 : 0));
    const Truth truth =
        own.printed ? is_as_printed(own.assertion, value, *own.printed) : is_known(value, settings.digits);
    const std::string shown =
        numerics::is_whole(value.value()) && numerics::magnitude(value.value()) < 1e30
            ? numerics::exact_text(numerics::to_rational(numerics::middle(value.value())))
            : numerics::known_digits(
                  value.value(), std::max(settings.digits,
                                          own.printed ? static_cast<int>(own.printed->text.size()) + 3 : 0));
    check.that(own.name, truth, shown, own.printed.value_or(PrintedNumber{.name = "value"}));
    check.headline(own.printed ? own.printed->text : "-", shown);
    check.covers_its_range();
} catch (const queries::NoValue& error) {
    check.that(own.name, less(1, 0), std::string("none: ") + error.what(),
               own.printed.value_or(PrintedNumber{.name = "value"}));
}

} // namespace

Claim own_claim(std::string id, std::string statement, std::vector<OwnCheck> checks) {
    return {
        .id = std::move(id),
        .section = "user",
        .statement = std::move(statement),
        .method = "Each value comes from the routine of its command. A comparison is proved or refuted "
                  "exactly or on enclosures, over the whole of its range.",
        .run = [checks = std::move(checks)](const Checks& check, const Printed&, const Settings& settings) {
            for (const OwnCheck& own : checks) {
                run_own_check(check, own, settings);
            }
        }};
}

std::vector<Claim> family_file_claims(const std::filesystem::path& path) {
    const queries::FamilyFile file = queries::read_family_file(path);
    if (file.expectations.empty()) {
        throw numerics::InputError(
            fmt::format("{}: there is no [[expect]] table, so nothing to verify", path.string()));
    }
    std::vector<Claim> claims;
    for (const queries::Expectation& expected : file.expectations) {
        std::vector<OwnCheck> checks;
        checks.reserve(expected.parts.size());
        for (const auto& [name, text, printed] : expected.parts) {
            checks.push_back(
                {name, queries::Assertion(text, {}, queries::Arguments({{"--file", {path.string()}}})),
                 printed.empty() ? std::nullopt : std::optional(PrintedNumber::parse(printed, name))});
        }
        claims.push_back(own_claim(fmt::format("{}.{}", file.family.name, claims.size() + 1),
                                   fmt::format("The profile {} is as expected at scale {} and mass {}.",
                                               file.family.description, numerics::exact_text(expected.scale),
                                               numerics::exact_text(expected.mass)),
                                   std::move(checks)));
    }
    return claims;
}

} // namespace scalelaw::proofs_check
