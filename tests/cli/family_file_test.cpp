#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"

#include <pugixml.hpp>

namespace scalelaw::tests {
namespace {

const std::string mollifier_file =
    "name = 'bump'\nformula = 'exp(-1/(1-u^2))'\n[[expect]]\nscale = 0.15\nmass = 1e-6\n";

} // namespace

TEST_CASE("the example family file verifies, and serves the other commands", "[family_file]") {
    const std::string path = source_file("examples/power_window.toml");
    const auto claims = run_json({"verify", "--file", path})["claims"];
    REQUIRE(claims.size() == 2);
    CHECK(claims[0]["id"] == "power-window.1");
    CHECK(claims[0]["checks"].size() == 3);
    CHECK(run_json({"family", "--file", path, "--param", "p=4", "--scale", "0.1", "--mass", "1e-6",
                    "--degree-only"})["degree"] == 791);
}

TEST_CASE("each kind of expectation can pass and can fail", "[family_file]") {
    const ScratchFolder folder;
    const std::vector<std::pair<const char*, const char*>> cases = {
        {"degree = 1189", "degree = 1191"},
        {"max_degree = 1189", "max_degree = 1188"},
        {"max_detecting_degree = 1300", "max_detecting_degree = 1000"},
        {"detecting_degree = 1228", "detecting_degree = 1226"},
        {"max_ratio = 13", "max_ratio = 12"},
        {"exponent = '1.8'", "exponent = '1.9'"},
        {"decay = 'stretched exponential'", "decay = 'algebraic'"},
        {"power = '0.7'", "power = '0.8'"},
        {"stretch = '0.50'", "stretch = '0.51'"},
        {"constant = '1.77'", "constant = '1.95'"},
        {"fourier = { 10 = '3.932193097467305450452e-3' }",
         "fourier = { 10 = '3.932193097467305450453e-3' }"},
        {"chebyshev = { 1 = '0.000' }", "chebyshev = { 1 = '0.001' }"}};
    for (const auto& [right, wrong] : cases) {
        INFO(right);
        CHECK(run_program({"verify", "--file", folder.write("f.toml", mollifier_file + right)}).status == 0);
        const ProgramRun failure =
            run_program({"verify", "--file", folder.write("f.toml", mollifier_file + wrong)});
        CHECK(failure.status == 1);
        CHECK_THAT(failure.out, mentions("bump.1"));
    }
}

TEST_CASE("a faulty family file is refused with its line and the cause", "[family_file]") {
    const ScratchFolder folder;
    const std::vector<std::pair<std::string, const char*>> cases = {
        {"", "`formula` is missing"},
        {"formula = '1-u^2'", "nothing to verify"},
        {"formula = '1-u^2", "line 1"},
        {"formula = '1-u^'", "column 5"},
        {"formula = '1-u^p'\n[parameters]\np = [1, 2, 3]", "line 3"},
        {mollifier_file, "expects nothing"},
        {mollifier_file + "degre = 3", "line 6: unknown key `degre`"},
        {mollifier_file + "exponent = 1.8", "in quotes"},
        {mollifier_file + "degree = 2.5", "whole number"},
        {"formula = '1-u^2'\n[[expect]]\nscale = nan\nmass = 0.1", "`scale` must be a number"}};
    for (const auto& [content, message] : cases) {
        const std::string errors = refusal({"verify", "--file", folder.write("f.toml", content)});
        CHECK_THAT(errors, mentions(message));
        CHECK_THAT(errors, mentions("f.toml"));
    }
}

TEST_CASE("a family file from Windows reads alike, and its name stays text in XML", "[family_file]") {
    const ScratchFolder folder;
    const std::string path =
        folder.write("f.toml", "\xEF\xBB\xBFname = 'a\"<b>'\r\nformula = '(1-u^2)^4'\r\n[[expect]]\r\n"
                               "scale = '1/10'\r\nmass = 1E-06\r\ndegree = 791\r\n");
    const ProgramRun run = run_program({"verify", "--file", path, "--format", "junit"});
    CHECK(run.status == 0);
    pugi::xml_document document;
    REQUIRE(document.load_string(run.out.c_str()));
    CHECK(document.select_node("//testcase").node().attribute("name").value() == std::string("a\"<b>.1"));
}

} // namespace scalelaw::tests
