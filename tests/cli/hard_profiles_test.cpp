#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"

#include <cmath>
#include <fmt/format.h>

// Profiles with detail between, or beyond, the samples of any fixed grid.

namespace scalelaw::tests {

namespace {

nlohmann::json family_of(const char* formula, const char* scale, const char* mass,
                         std::vector<std::string> more = {}) {
    more.insert(more.begin(), {"family", "--formula", formula, "--scale", scale, "--mass", mass});
    return run_json(more);
}

std::string certified_coefficient(const char* formula, const char* scale = "0.1", const char* index = "7") {
    const auto spectrum = run_json({"spectrum", "--formula", formula, "--scale", scale, "--index", index});
    CHECK(spectrum["evidence"] == "certified");
    return spectrum["coefficients"][0]["value"];
}

} // namespace

TEST_CASE("narrow notches and jumps enter a spectrum", "[family]") {
    CHECK(certified_coefficient("exp(-1e16*(u-0.5)^2*u^20-8*u^2)*(1-u^2)", "0.9", "3") ==
          "0.098824406722043248845");
    CHECK(certified_coefficient("(1-u^2)^2*(1-0.5*exp(-((u-0.37)/1e-6)^2))") == "0.037211781303057779485");
    CHECK(certified_coefficient("0.21557895+0.41663158*cos(pi*u)+0.277263158*cos(2*pi*u)+0.083578947*cos(3*"
                                "pi*u)+0.006947368*cos(4*pi*u)") == "0.021401914787985354953");
}

TEST_CASE("special functions in a formula agree with their closed forms", "[family]") {
    const std::string cosine = certified_coefficient("cos(u)");
    CHECK(certified_coefficient("cos(u)*gamma(u+3)/gamma(u+2)/(u+2)") == cosine);
    CHECK(certified_coefficient("besselk(0.5,u+2)*sqrt(u+2)") == certified_coefficient("exp(-u)"));
    CHECK(certified_coefficient("besselj(0.5,u+2)*sqrt(u+2)") == certified_coefficient("sin(u+2)"));
}

TEST_CASE("the count sees the sliver beyond a wide support", "[family]") {
    // The coefficients there have a closed form, whose tail crosses the mass at 4501.
    const auto found =
        run_json({"family", "raised-cosine", "--scale", "0.99999", "--mass", "1e-12", "--degree-only"});
    CHECK(found["at_least"] <= 4501);
    CHECK(found["degree"] >= 4501);
    CHECK(found["degree"] < 4520);
}

TEST_CASE("a profile with no count says why, and may still detect", "[family]") {
    const std::vector<std::pair<const char*, const char*>> on_the_line = {
        {"exp(-20*u^2)+0.5*exp(-(u-100)^2)", "0.691"}, {"exp(-15*u^2)+1e-13", "not integrable"}};
    for (const auto& [formula, cause] : on_the_line) {
        const auto found = family_of(formula, "0.1", "1e-6", {"--whole-line"});
        CHECK(found["degree"].is_null());
        CHECK_THAT(found["reason"].get<std::string>(), mentions(cause));
        CHECK(found["detection"]["evidence"] == "certified");
    }
    CHECK_THAT(family_of("(1-u^2)^4*(1+1e-20*sign(u-0.3))", "0.1", "1e-6")["reason"].get<std::string>(),
               mentions("jumps by 1.37e-20 at u = 0.3"));
    CHECK(family_of("0.35875+0.48829*cos(pi*u)+0.14128*cos(2*pi*u)+0.01168*cos(3*pi*u)", "0.1",
                    "1e-2")["detection"]["degree"] == 88);
    CHECK(family_of("cos(pi*u/2)^6*(1+u/3)", "0.2", "1e-4")["detection"]["degree"] == 82);
}

TEST_CASE("decay and growth are given in the form that fits", "[family]") {
    CHECK(family_of("(1-u^2)^100", "0.1", "1e-6")["decay"]["class"] != "faster");
    CHECK(family_of("sech(20*u)", "0.9", "1e-6", {"--whole-line"})["decay"]["class"] != "faster");
    const auto quartic = family_of("(1-u^2)^4", "0.1", "1e-6");
    CHECK(quartic["growth"]["form"] == "power");
    CHECK_THAT(quartic["growth"]["rate"].get<double>(), WithinAbs(0.25, 0.01));
    CHECK(quartic["mass_exponent"].is_null());
    CHECK(run_json({"family", "kaiser-bessel", "--scale", "0.1", "--mass", "1e-6"})["growth"]["form"] ==
          "affine");
}

TEST_CASE("the search does not miss by a step", "[family]") {
    CHECK(family_of("(1-u^2)^p", "0.7", "1e-10", {"--param", "p=1:100", "--degree-only"})["degree"] <= 49);
    CHECK(run_json({"family", "kaiser-bessel", "--scale", "0.1", "--mass", "1e-5",
                    "--degree-only"})["degree"] <= 143);
}

TEST_CASE("a table of samples detects as its formula does", "[family]") {
    const ScratchFolder folder;
    std::string values;
    std::string pairs = "u,value\n";
    for (int i = -500; i <= 500; ++i) {
        const double value = std::pow(1 - i * i / 250'000.0, 4);
        values += fmt::format("{}\n", value);
        pairs += i < 0 ? "" : fmt::format("{},{}\n", i / 500.0, value);
    }
    folder.write("pairs.csv", pairs);
    for (const auto& [flag, path] : {std::pair{"--samples", folder.write("values.txt", values)},
                                     std::pair{"--file", folder.write("f.toml", "samples = 'pairs.csv'")}}) {
        CHECK(run_json({"family", flag, path, "--scale", "0.1", "--mass", "1e-6"})["detection"]["degree"] ==
              830);
    }
    CHECK_THAT(refusal({"family", "--samples", folder.write("wide.csv", "1,2,3\n4,5,6\n"), "--scale", "0.1",
                        "--mass", "0.1"}),
               mentions("3 columns"));
}

} // namespace scalelaw::tests
