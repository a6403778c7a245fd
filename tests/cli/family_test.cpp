#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"

#include <numbers>

namespace scalelaw::tests {
namespace {

std::vector<std::string> formula_words(const std::string& formula,
                                       std::vector<std::string> more = {"--degree-only"}) {
    more.insert(more.begin(), {"family", "--formula", formula, "--scale", "0.1", "--mass", "1e-6"});
    return more;
}

nlohmann::json formula_degree(const std::string& formula) {
    return run_json(formula_words(formula))["degree"];
}

nlohmann::json formula_coefficients(const std::string& formula, std::vector<std::string> more) {
    more.insert(more.begin(), {"spectrum", "--formula", formula, "--scale", "0.15"});
    return run_json(more)["coefficients"];
}

} // namespace

TEST_CASE("the mollifier as a formula gives the built-in results", "[family]") {
    const auto built_in = run_json({"family", "mollifier", "--scale", "0.1", "--mass", "1e-6"});
    const auto typed = run_json(formula_words("exp(-1/(1-u^2))", {"--decades", "60"}));
    CHECK(typed["degree"] == 1799);
    CHECK(built_in["degree"] == 1799);
    CHECK(built_in["evidence"] == "certified");
    CHECK(typed["evidence"] == "numerical");
    CHECK(typed["mass_exponent"] == built_in["mass_exponent"]);
    CHECK_THAT(typed["decay"]["constant"].get<double>(), WithinAbs(std::sqrt(std::numbers::pi), 1e-3));
    const auto coefficients =
        formula_coefficients("exp(-1/(1-u^2))", {"--index", "1000,10", "--digits", "22"});
    CHECK(coefficients[0]["value"] == "0.003932193097467305450452");
    CHECK(coefficients[1]["value"] == "-1.092413691083747206374e-12");
}

TEST_CASE("parameters of a formula are optimised as the built-in ones are", "[family]") {
    CHECK(run_json(formula_words("exp(-u^2/(2*s^2))", {"--whole-line", "--param", "s=0.001:10",
                                                       "--degree-only"}))["degree"] == 253);
    CHECK(run_json(formula_words("i0(b*sqrt(1-u^2))-1", {"--param", "b=1:500", "--degree-only"}))["degree"] ==
          169);
    CHECK(run_json(formula_words("(1-u^2)^p", {"--param", "p=3:4", "--degree-only"}))["at_range_end"][0] ==
          "p");
    CHECK(run_json({"family", "gaussian", "--param", "sigma=0.2", "--scale", "0.1", "--mass",
                    "1e-6"})["degree"] == 255);
}

TEST_CASE("a profile too narrow for the first grid does not win the search", "[family]") {
    const auto best_within = [](const char* range) {
        return run_json({"family", "--formula", "sech(a*u)", "--whole-line", "--param", range, "--scale",
                         "0.1", "--mass", "0.1", "--degree-only"})["degree"];
    };
    CHECK(best_within("a=1:100") == best_within("a=2:5"));
}

TEST_CASE("round-off and aliasing do not reach the degree", "[family]") {
    const auto plain = formula_degree("(1-u^2)^4");
    CHECK(formula_degree("(1e30+(1-u^2)^4)-1e30") == plain);
    CHECK(formula_degree("(1-u)^4*(1+u)^4") == plain);
    CHECK(formula_degree("(1-u^2)^4+((1e80+(1-u^2)^3)-1e80)") == formula_degree("(1-u^2)^4+(1-u^2)^3"));
    CHECK(formula_degree("exp(800*sqrt(1-u^2))-1") == formula_degree("exp(800*(sqrt(1-u^2)-1))-exp(-800)"));
    // A ripple of frequency 2000 in u needs 20000 in x, and a notch of width 1e-3 more than that.
    CHECK(formula_degree("(1-u^2)^4*(1-0.001*sin(1000*u)^2)") > 20'000);
    CHECK(formula_degree("(1-u^2)^4*(1-0.001*exp(-1e6*(u-0.3)^2))") > 20'000);
}

TEST_CASE("a degree that slow decay leaves open is given as a range", "[family]") {
    // The triangle's coefficients have a closed form, whose tail crosses 1e-3 at 6367 and 1e-4 at 63653.
    const auto triangle = [](const char* mass) {
        return run_json({"family", "triangle", "--scale", "0.1", "--mass", mass, "--degree-only"});
    };
    CHECK(triangle("1e-3")["degree"] == 6367);
    const auto open = triangle("1e-4");
    CHECK(open["at_least"] <= 63'653);
    CHECK(open["degree"] >= 63'653);
}

TEST_CASE("a tail that falls like the root of the degree is not decided too soon", "[family]") {
    // On 2^27 points, with the rest extrapolated in two powers, the error at 273 is 1.0001 times this mass.
    const auto close = run_json({"family", "semicircle", "--param", "beta=6.385", "--scale", "0.085",
                                 "--mass", "0.00332", "--degree-only"});
    CHECK(close["at_least"] <= 275);
    CHECK(close["degree"] >= 275);
    // Here the slow tail hides under a smooth part on the first grids; on 2^25 points the error at 45
    // is 1.002 times the mass.
    CHECK(run_json({"family", "--formula", "(1-u^2)^8+1e-6*sqrt(1-u^2)", "--scale", "0.554", "--mass",
                    "1.1e-6", "--degree-only"})["degree"] == 47);
}

TEST_CASE("a faulty profile is refused with the cause and the place", "[family]") {
    const std::vector<std::pair<const char*, const char*>> cases = {

        {"(1-u^2)/(u-0.3)", "pole at u = 0.3, from the division at column 8"},
        {"(1-u^2)*(1+1e-12/(3*u-1)^2)", "pole at u = 0.333333"},
        {"1/(1-u^2)", "pole at u = 1"},
        {"log(2-4*u^2)", "the log at column 1 gets a negative number"},
        {"u^2*(1-u^2)", "zero at the centre"},

        {"1/0", "not finite"},
        {"(1-u^2)^0.5", "over the limit"}};
    for (const auto& [formula, message] : cases) {
        CHECK_THAT(refusal(formula_words(formula)), mentions(message));
    }
    CHECK_THAT(refusal(formula_words("exp(-u^2)", {"--whole-line"})), mentions("leaks"));
}

TEST_CASE("family options are checked", "[family]") {
    CHECK_THAT(refusal({"family", "--scale", "0.1", "--mass", "0.1"}), mentions("exactly one"));
    CHECK_THAT(refusal({"family", "kaiser", "--scale", "0.1", "--mass", "0.1"}), mentions("kaiser-bessel"));
    CHECK_THAT(refusal({"family", "gevrey", "--param", "s=1", "--scale", "0.1", "--mass", "0.1"}),
               mentions("between 1 and"));
    CHECK_THAT(refusal(formula_words("1-u^2", {"--param", "p=2"})), mentions("does not use"));
    CHECK_THAT(refusal(formula_words("1-u^p", {"--param", "p"})), mentions("NAME=LOW:HIGH"));
    CHECK_THAT(refusal({"families", "--mass", "0.1,nan"}), mentions("--mass"));
    CHECK_THAT(refusal({"spectrum", "triangle", "--scale", "0.1", "--index", "-1"}), mentions("--index"));
    CHECK_THAT(refusal({"spectrum", "triangle", "--scale", "0.1"}), mentions("--index"));
}

TEST_CASE("spectra of formulas keep every digit across corners and cancellation", "[family]") {
    const std::vector<std::string> options{"--index", "7", "--digits", "50"};
    CHECK(formula_coefficients("min(1,2-2*abs(u))", options) ==
          run_json({"spectrum", "trapezoid", "--scale", "0.15", "--index", "7", "--digits",
                    "50"})["coefficients"]);
    CHECK(formula_coefficients("(1-u^2)*(1-cos(u))/u^2", options) ==
          formula_coefficients("(1-u^2)*(sin(u/2)/u)^2", options));
    const auto zero = formula_coefficients("1-abs(u)", {"--index", "40"})[0];
    CHECK(zero["value"] == "0");
    CHECK(zero.contains("value_below"));
}

TEST_CASE("an uneven profile has odd coefficients and sines", "[family]") {
    // At scale 1/2 this is 1 + x^3/8 - x^2 - x^4/4, and x^3 = (3·T_1 + T_3)/4.
    const auto odd =
        run_json({"spectrum", "--formula", "1+u^3/64-u^2/4-u^4/64", "--whole-line", "--scale", "1/2",
                  "--basis", "chebyshev", "--index", "1,3", "--digits", "6"})["coefficients"];
    CHECK(odd[0]["value"] == "0.0937500");
    CHECK(odd[1]["value"] == "0.0312500");
    // ½∫ x^3/8·sin(πx) dx = (1/π - 6/π^3)/8.
    const auto sine = run_json({"spectrum", "--formula", "1+u^3/64-u^2/4-u^4/64", "--whole-line", "--scale",
                                "1/2", "--index", "1"})["coefficients"][0]["sine"];
    constexpr double pi = std::numbers::pi;
    CHECK_THAT(std::stod(sine.get<std::string>()), WithinRel((1 / pi - 6 / (pi * pi * pi)) / 8, 1e-14));
}

TEST_CASE("the ranking has every family, in order, whatever the number of threads", "[family]") {
    const auto ranking = run_json({"families", "--formula", "(1-u^2)^4", "--threads", "1"})["ranking"];
    REQUIRE(ranking.size() == 12);
    CHECK(ranking[0]["optimum"] == 152);
    for (std::size_t i = 1; i < 10; ++i) {
        CHECK(ranking[i - 1]["detection"]["degree"] <= ranking[i]["detection"]["degree"]);
    }
    CHECK(ranking[0]["ratio"] == 1);
    CHECK(ranking[2]["family"] == "kaiser-bessel");
    CHECK(ranking[2]["evidence"] == "certified");
    CHECK(ranking[11]["degree"].is_null());
    CHECK(run_json({"families", "--formula", "(1-u^2)^4", "--threads", "8"})["ranking"] == ranking);
}

TEST_CASE("a family's name stays text in JSON and CSV", "[family]") {
    const auto csv = [](const char* name) {
        return run_program(
                   {"families", "gaussian", "--formula", "(1-u^2)^4", "--name", name, "--format", "csv"})
            .out;
    };
    CHECK(run_json(formula_words("(1-u^2)^4", {"--name", "a\"<b>", "--degree-only"}))["family"] == "a\"<b>");
    CHECK_THAT(csv("a\"<b>"),
               mentions("\n0.1,1e-06,152,\"a\"\"<b>\",2,791,791,5.461,numerical,,,830,9.928e-7,,\n"));
    CHECK_THAT(csv("=1+1"), mentions(",'=1+1,"));
}

} // namespace scalelaw::tests
