#include "numerics/numbers/interval.hpp"
#include "proofs_check/runner.hpp"
#include "tests/support/catch.hpp"

namespace scalelaw::tests {

using namespace proofs_check;

namespace {

ClaimResult result_of(const std::function<void(const Checks&)>& body, Finding expected = Finding::holds) {
    const Claim claim{.id = "trial",
                      .section = "",
                      .statement = "",
                      .method = "",
                      .run = [&](const Checks& check, const Printed&, const Settings&) { body(check); }};
    return run_claim(claim, {expected, {}}, {});
}

bool passes(const std::function<void(const Checks&)>& body) {
    return result_of(body).status == Status::pass;
}

} // namespace

TEST_CASE("a value must round to the printed digits", "[checks]") {
    const auto rounds = [](const auto& value, const char* text) {
        return passes([&](const Checks& check) { check.rounds_to("x", value, PrintedNumber::parse(text)); });
    };
    CHECK(rounds(Rational(16, 3), "5.33"));
    CHECK_FALSE(rounds(Rational(16, 3), "5.330"));
    CHECK_FALSE(rounds(Rational(17, 3), "5.66"));
    CHECK_FALSE(rounds(Rational(533, 100), "16/3"));
    CHECK(rounds(numerics::span_of(0.96, 1.04), "1.0"));
    CHECK_FALSE(rounds(numerics::span_of(0.96, 1.06), "1.0"));
    CHECK_FALSE(rounds(numerics::span_of(0.94, 1.04), "1.0"));
    CHECK_FALSE(rounds(sqrt(Interval(-1)), "1.0"));
    CHECK_FALSE(
        passes([](const Checks& check) { check.rounds_to("x", 1.0, 1.1, PrintedNumber::parse("1.0")); }));
}

TEST_CASE("a wide enclosure cannot pass", "[checks]") {
    CHECK(passes([](const Checks& check) { check.encloses("x", Interval(1) / 3, {1, 3}); }));
    CHECK_FALSE(passes([](const Checks& check) { check.encloses("x", Interval(1) / 3, {1, 4}); }));
    CHECK_FALSE(passes([](const Checks& check) { check.encloses("x", numerics::span_of(0.25, 1), {1, 3}); }));
    CHECK_FALSE(passes([](const Checks& check) { check.equals("x", 1, 2); }));
}

TEST_CASE("the finding and the grade follow from the checks", "[checks]") {
    const auto finding = [](const std::vector<Role>& roles) {
        return result_of([&](const Checks& check) {
                   for (const Role role : roles) {
                       check.as(role).equals("x", 1, 1);
                   }
               })
            .finding;
    };
    CHECK(finding({}) == Finding::undecided);
    CHECK(finding({Role::confirms}) == Finding::holds);
    CHECK(finding({Role::confirms, Role::sharpens}) == Finding::loose);
    CHECK(finding({Role::sharpens, Role::reinterprets}) == Finding::artefact);
    CHECK(finding({Role::shows_gap, Role::repairs}) == Finding::unsupported);
    CHECK(finding({Role::counterexample}) == Finding::undecided);
    CHECK(finding({Role::counterexample, Role::repairs}) == Finding::refuted);
    const ClaimResult mixed = result_of(
        [](const Checks& check) {
            check.that("x", less(Interval(1), 2));
            check.that("y", less(1, 2));
        },
        Finding::loose);
    CHECK(mixed.evidence == Evidence::certified);
    CHECK(mixed.status == Status::fail);
    CHECK_THAT(mixed.reason, mentions("'loose' is expected"));
}

TEST_CASE("a failure among many cases names its case", "[checks]") {
    const auto cases = from_to("b", 1, 3) * each_of<Rational>("ε", {{1, 10}, {1, 3}});
    const auto checked = [&](const auto& holds) {
        return result_of([&](const Checks& check) { check.for_all("x", cases, holds); }).record.checks.at(0);
    };
    const Check passing = checked([](int b, const Rational& scale) { return less(scale, b); });
    CHECK(passing.passed);
    CHECK(passing.value == "b = 1..3; ε = 0.1, 1/3");
    CHECK(passing.evidence == Evidence::exact);
    CHECK(checked([](int b, const Rational& scale) { return less(b * scale, Rational(1, 2)); }).value ==
          "false at b = 2, ε = 1/3");

    const Check open =
        checked([](int b, const Rational& scale) { return less(b * numerics::enclose(scale), 1); });
    CHECK_FALSE(open.passed);
    CHECK(open.value == "unknown at b = 3, ε = 1/3");
    CHECK(open.evidence == Evidence::certified);
    CHECK_FALSE(passes([](const Checks& check) {
        check.for_all("x", from_to("b", 1, 0), [](int b) { return less(0, b); });
    }));
}

TEST_CASE("a claim that throws is an error, or skipped for missing data", "[checks]") {
    CHECK(result_of([](const Checks&) { throw std::runtime_error("broke"); }).status == Status::error);
    CHECK(result_of([](const Checks&) { throw MissingData("no file"); }).status == Status::skipped);
}

} // namespace scalelaw::tests
