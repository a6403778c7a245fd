#include "numerics/formula/evaluator.hpp"
#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/precision.hpp"
#include "queries/assertions/assertion.hpp"
#include "tests/support/catch.hpp"

#include <fmt/format.h>
#include <random>

namespace scalelaw::tests {

namespace {
using queries::Assertion;
using Kind = numerics::Verdict::Kind;

Kind kind_of(const std::vector<queries::Variable>& variables, const std::string& text) {
    return Assertion(text, variables).decide().kind;
}

/// By the floating-point evaluator, which shares no arithmetic with the prover.
Real value_at(const std::string& expression, const Assertion::Outcome& outcome) {
    std::vector<std::string> names;
    std::vector<Real> values;
    for (const auto& [name, value] : outcome.counterexample) {
        names.push_back(name);
        values.push_back(numerics::to_real(value));
    }
    const numerics::Formula formula = numerics::parse_formula(expression, names);
    return numerics::Evaluator<Real>(formula, values)(Real(0));
}

/// A smooth expression that is defined for all real values of the variable.
std::string random_expression(std::mt19937& random, const std::string& x, int depth) {
    if (depth == 0) {
        return fmt::format("({}*{} + {})", static_cast<int>(random() % 7) - 3, x,
                           (static_cast<int>(random() % 9) - 4) / 4.0);
    }
    const std::array forms{"sin({0})",
                           "cos({0})",
                           "atan({0})",
                           "exp(-{0}^2)",
                           "tanh({0})",
                           "asinh({0})",
                           "erf({0})",
                           "sqrt(1 + {0}^2)",
                           "log(2 + sin({0}))",
                           "abs({0})",
                           "({0} + {1})",
                           "({0}*{1})",
                           "({0}/(2 + cos({1})))",
                           "max({0}, {1})",
                           "asin(sin({0})/2)",
                           "atanh(cos({0})/3)",
                           "acosh(2 + {0}^2)",
                           "cosh(sin({0}))",
                           "((1 + {0}^2)^(-2/3))"};
    const std::string first = random_expression(random, x, depth - 1);
    const std::string second = random_expression(random, x, depth - 1);
    return fmt::format(fmt::runtime(forms.at(random() % forms.size())), first, second);
}

} // namespace

TEST_CASE("a bound on Bessel functions is not carried to negative orders", "[prover]") {
    CHECK(kind_of({{"n", "[0, 3]"}}, "besselj(n, 1/100) <= 1") == Kind::proved);
    // At the order -1/2 it is √(200/π)·cos 0.01, or nearly 8.
    CHECK(Assertion("besselj(n, 1/100) <= 1", {{"n", "(-1, 3)"}}).decide(2000).kind != Kind::proved);
}

TEST_CASE("abs, sign, min and max of exact numbers are exact", "[prover]") {
    CHECK(kind_of({{"n", "1..3"}}, "(-1)^abs(n - 2) * (-1)^max(n, 2) * (-1)^sign(-n) <= 1") == Kind::proved);
    CHECK(kind_of({}, "min(1/3, 1/7) + abs(-1/7) == 2/7") == Kind::proved);
}

TEST_CASE("the prover proves what holds up to an open or infinite end", "[prover]") {
    const std::string law = "sharp_degree(scale=e, mass=f) > log(1/f)/(2*e)";
    CHECK(kind_of({{"e", "(0, 0.9575]"}}, "atanh(e) < 2*e") == Kind::proved);
    CHECK(kind_of({{"e", "[1e-6, 0.9575]"}, {"f", "[1e-300, 0.999]"}}, law) == Kind::proved);
    CHECK(kind_of({{"e", "(0, 0.9]"}, {"f", "(0, 0.5]"}}, law) == Kind::proved);
    CHECK(kind_of({{"x", "(0, inf)"}}, "x/(1+x) < log(1+x) < x") == Kind::proved);
    CHECK(kind_of({{"x", "(-inf, inf)"}}, "exp(x) >= 1 + x") == Kind::proved);
    CHECK(kind_of({{"x", "(0, pi/2]"}}, "sin(x) < x") == Kind::proved);
    CHECK(kind_of({{"n", "1..5"}, {"x", "(0, 1)"}}, "x^(n+1) < x^n") == Kind::proved);
    const auto identity = Assertion("(a^4+6*a^2*w^2+3*w^4)/(a^2+w^2)^2 == 3-2*a^4/(a^2+w^2)^2",
                                    {{"a", "(0, inf)"}, {"w", "(0, inf)"}})
                              .decide()
                              .truth;
    CHECK((identity.proved() && identity.evidence() == numerics::Evidence::exact));
}

TEST_CASE("the prover refutes, or says what is undecided or undefined", "[prover]") {
    CHECK(Assertion("atanh(e) < 2*e", {{"e", "(0, 0.96)"}}).decide().counterexample.at(0).second >
          Rational(9575, 10'000));
    CHECK(kind_of({{"e", "[0.5, 0.999]"}, {"f", "[1e-12, 0.5]"}},
                  "sharp_degree(scale=e, mass=f) > log(1/f)/(2*e)") == Kind::refuted);
    CHECK(kind_of({{"x", "[0, 1]"}}, "1 - 1.000001*exp(-1e12*(x-0.123456789)^2) > 0") == Kind::refuted);
    CHECK(kind_of({{"x", "(-inf, inf)"}}, "exp(x) > 1 + x") == Kind::refuted);
    CHECK(kind_of({{"x", "(0, inf)"}}, "log(x) < 1000") == Kind::refuted);
    CHECK_THAT(Assertion("(x-sqrt(2))^2 > 0", {{"x", "[0, 2]"}}).decide().detail,
               mentions("undecided at x in [1.41421356, 1.41421357]"));
    CHECK_THROWS_WITH(kind_of({{"x", "[-1, 1]"}}, "1/x^2 > 0"),
                      mentions("'/' at column 2 is undefined at x = 0"));
    CHECK_THROWS_WITH(kind_of({{"x", "[-1, 1]"}}, "sqrt(x) >= 0"),
                      mentions("sqrt at column 1 is undefined at x = -1"));
    CHECK_THROWS_WITH(kind_of({{"x", "[0, 1]"}}, "(x-1/3)/(x-1/3) == 1"), mentions("undefined at x = 1/3"));
    CHECK_THROWS_WITH(kind_of({{"s", "[-0.5, 0.5]"}}, "contrast(scale=s, degree=4) >= 1"),
                      mentions("undefined"));
    CHECK_THROWS_WITH(kind_of({{"s", "[0.1, 0.5]"}}, "resolved_degree(scale=s) > 0"),
                      mentions("no enclosure over a range"));
}

TEST_CASE("a quantity's formula agrees with its routine", "[prover]") {
    for (const char* call : {"sharp_degree(scale={}, mass=1e-3, width=0.1, domain=sphere)",
                             "sharp_degree(scale={}, mass=1e-3, domain=cube, dim=3)",
                             "paper_bound(scale={}, mass=0.01)", "gaussian_bound(scale={}, mass=0.01)",
                             "contrast(scale={}, degree=7)", "hidden_mass(scale={}, degree=9, width=0.2)"}) {
        CAPTURE(call);
        CHECK(kind_of({{"s", "[0.3, 0.3]"}},
                      fmt::format("abs({} - {}) < 1e-20", fmt::format(fmt::runtime(call), "s"),
                                  fmt::format(fmt::runtime(call), "0.3"))) == Kind::proved);
    }
}

// Each assertion is false at a planted point, where g(x) - g(point) vanishes and a dip takes the rest below
// 0.
TEST_CASE("no assertion with a planted violation is proved, and each counterexample is one", "[prover]") {
    const numerics::WorkingPrecision precision(300);
    std::mt19937 random(15);
    int refuted = 0;
    constexpr int trials = 2000;
    for (int trial = 0; trial < trials; ++trial) {
        const std::string point =
            fmt::format("({}e-{})", 1 + random() % 999'999, 6 + (trial % 5 == 0 ? random() % 30 : 0));
        std::mt19937 again = random;
        const std::string g = random_expression(random, "x", 1 + trial % 2);
        const std::string at_point = random_expression(again, point, 1 + trial % 2);
        const unsigned long size = 1 + random() % 12;
        const std::array expressions{
            fmt::format("({} - {})^2 + (x - {})^2 - 1e-{}", g, at_point, point, 2 * size),
            fmt::format("2 + sin({0}) - (2 + sin({1}) + 1e-{3})*exp(-1e{4}*(x - {2})^2)", g, at_point, point,
                        size, size + 2),
            fmt::format("(2 + cos({0}))*x^2*(log(x/{1})^2 - 1e-{2})", g, point, size),
            fmt::format("(2 + cos({0}))*(x - {1})^2 + (y - x)^2 - 1e-{2}", g, point, 1 + size % 4)};
        const std::string& expression = expressions.at(trial % 4);
        CAPTURE(trial, expression);
        // Most ranges start near the point, so that the small budget is spent on boxes as fine as the
        // violation.
        std::vector<queries::Variable> variables{
            {"x", trial % 7 == 0   ? "(0, inf)"
                  : trial % 7 == 1 ? "(0, 1]"
                                   : fmt::format("[{0}*(1 - 7e-{1}), {0}*(1 + 13e-{1})]", point,
                                                 size / 2 + random() % (size / 2 + 2) + 1)}};
        if (trial % 4 == 3) {
            variables.emplace_back("y", "(-1, 2)");
        }
        const Assertion::Outcome outcome =
            Assertion(expression + " >= 0", variables).decide(numerics::proof_budget / 200);
        REQUIRE(outcome.kind != Kind::proved);
        if (outcome.kind == Kind::refuted) {
            ++refuted;
            CHECK(value_at(expression, outcome) < 0);
        }
    }
    CHECK(refuted > trials / 2);
}

} // namespace scalelaw::tests
