#include "numerics/formula/cancellation.hpp"
#include "numerics/formula/functions.hpp"
#include "numerics/formula/singular_points.hpp"
#include "numerics/numbers/generic.hpp"
#include "numerics/numbers/precision.hpp"
#include "tests/support/catch.hpp"

namespace scalelaw::tests {

using namespace numerics;

TEST_CASE("a formula follows the usual order of operations", "[formula]") {
    const std::vector<std::pair<const char*, double>> cases = {
        {"1-u-2", -4},   {"36/u/2", 6},      {"-u^2", -9},         {"2^u^2", 512},       {"2**-u * 8", 1},
        {"1+2*u", 7},    {" ( 1+2 )*u ", 9}, {"--u", 3},           {"1e1+.5E+1-5.", 10}, {"min(u,p)", 2},
        {"max(u,p)", 3}, {"pow(u, p)", 9},   {"ln(e)+cos(pi)", 0}, {"i0(0)+i1(0)", 1},   {"010", 10}};
    for (const auto& [text, value] : cases) {
        INFO(text);
        const Formula formula = parse_formula(text, {"p"});
        CHECK_THAT(Evaluator<double>(formula, {2})(3), WithinAbs(value, 1e-15));
    }
}

TEST_CASE("each function has one value in double, Real and Interval, and the parity it declares",
          "[formula]") {
    const WorkingPrecision precision(40);
    for (const FormulaFunction& function : formula_functions()) {
        const std::string text = std::string(function.name) + "(u)";
        INFO(text);
        const Formula formula = parse_formula(text);
        const double u = function.name == "acosh" ? 1.375 : 0.375;
        const Interval enclosure = Evaluator<Interval>(formula, {})(Interval(u));
        CHECK(is_tight(enclosure, 38));
        CHECK(contains(enclosure, to_rational(Evaluator<Real>(formula, {})(Real(u)))));
        CHECK_THAT(function.in_double(u), WithinAbs(to_double(enclosure), 1e-15));
        if (function.parity != Parity::neither) {
            CHECK(function.in_double(-u) ==
                  (function.parity == Parity::even ? 1 : -1) * function.in_double(u));
        }
    }
}

TEST_CASE("decimals in a formula are exact, and 0/0 is its limit", "[formula]") {
    const WorkingPrecision precision(80);
    const auto at_zero = [](const char* text) {
        return formula_as_function<Real>(std::make_shared<const Formula>(parse_formula(text)), {})(Real(0));
    };
    CHECK(to_double(abs(at_zero("0.1*10") - 1)) < 1e-79);
    CHECK(to_double(abs(at_zero("(1-cos(u))/u^2") - 0.5)) < 1e-79);
}

TEST_CASE("a syntax error points at its column", "[formula]") {
    const std::vector<std::pair<const char*, int>> cases = {
        {"", 1},     {"(1-u^2", 7}, {"2u", 2},       {"1 - x^2", 5},     {"1-u^^2", 5},
        {"1-u)", 4}, {"foo(u)", 1}, {"u+min(u)", 3}, {"1.2.3", 1},       {"1e99999", 1},
        {"1-u²", 4}, {"exp u", 1},  {"u *  ", 6},    {"besseli(u,1)", 1}};
    for (const auto& [text, column] : cases) {
        INFO(text);
        CHECK_THROWS_WITH(parse_formula(text), mentions("column " + std::to_string(column) + " "));
    }
    CHECK_THROWS_WITH(parse_formula("1-*u"), mentions("\n  1-*u\n    ^"));
    CHECK_THROWS_WITH(parse_formula("u", {"sin"}), mentions("cannot name"));
    CHECK_THROWS_WITH(parse_formula("p", {"p", "p"}), mentions("twice"));
}

TEST_CASE("depth and length have limits", "[formula]") {
    CHECK_NOTHROW(parse_formula(std::string(63, '(') + "u" + std::string(63, ')')));
    CHECK_THROWS_WITH(parse_formula(std::string(64, '(') + "u" + std::string(64, ')')), mentions("nested"));
    CHECK_THROWS_WITH(parse_formula(std::string(1500, '-') + "u"), mentions("nested"));
    CHECK_THROWS_WITH(parse_formula(std::string(100'000, '(')), mentions("2000 characters"));
}

TEST_CASE("evenness is claimed only where the form shows it", "[formula]") {
    for (const char* text : {"(1-u^2)^4", "sin(u)/u", "abs(u)^1.5", "u*i1(u)", "cos(u+u^3)", "min(1,u*u)"}) {
        INFO(text);
        CHECK(is_even(parse_formula(text)));
    }
    for (const char* text : {"u^3", "1+u", "exp(u)", "u^2.5", "2^u", "abs(u-1)", "max(u,u^3)", "i1(u)"}) {
        INFO(text);
        CHECK_FALSE(is_even(parse_formula(text)));
    }
}

TEST_CASE("corners are found to the digits asked for", "[formula]") {
    const WorkingPrecision precision(60);
    const Formula formula = parse_formula("abs(u) + max(0, 1 - 3*u^2) + sqrt(1 - u^2)");
    const auto points = singular_points({&formula, {}}, 50);
    REQUIRE(points.size() == 3);
    CHECK(points[1].place == 0);
    CHECK(to_double(abs(points[2].place - 1 / sqrt(Real(3)))) < 1e-50);
    CHECK(to_double(abs(points[0].place + points[2].place)) < 1e-55);
}

TEST_CASE("a hidden cancellation is noticed", "[formula]") {
    const Formula plain = parse_formula("1 - u^2");

    const Formula cancelling = parse_formula("1 + ((1e80 - u^2) - 1e80)");

    CHECK(digits_lost_in({&plain, {}}) == 0);
    CHECK(digits_lost_in({&cancelling, {}}) >= 75);
}

} // namespace scalelaw::tests
