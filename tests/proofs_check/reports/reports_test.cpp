#include "proofs_check/reports/reports.hpp"
#include "queries/output/terminal.hpp"
#include "tests/support/catch.hpp"

#include <nlohmann/json.hpp>
#include <pugixml.hpp>

namespace scalelaw::tests {

using namespace proofs_check;

TEST_CASE("names stay text in every report, and failures are counted", "[reports]") {
    const std::string name = "a\"<b>|&";
    const Claim failing{.id = name,
                        .section = "",
                        .statement = name,
                        .method = "",
                        .run = [&](const Checks& check, const Printed&, const Settings&) {
                            check.rounds_to(name, Rational(2), PrintedNumber::parse("3"));
                        }};
    const Verification verification = verify({failing}, {{name, {}}}, {});

    const auto claim = nlohmann::json::parse(json_report(verification))["claims"][0];
    CHECK(claim["id"] == name);
    CHECK(claim["status"] == "fail");
    CHECK(claim["checks"][0]["printed"] == "3");
    CHECK(claim["checks"][0]["value"] == "2");

    pugi::xml_document xml;
    REQUIRE(xml.load_string(junit_report(verification).c_str()));
    const pugi::xml_node suite = xml.child("testsuites").child("testsuite");
    CHECK(suite.attribute("failures").as_int() == 1);
    CHECK(suite.child("testcase").attribute("name").value() == name);
    CHECK_THAT(suite.child("testcase").child("failure").attribute("message").value(),
               mentions("printed 3, found 2"));

    CHECK_THAT(markdown_report(verification), mentions(R"(| a"\<b\>\|\& |)"));
    CHECK_THAT(text_report(verification), mentions("0 passed, 1 failed"));
}

TEST_CASE("terminal layout counts characters, not bytes", "[reports]") {
    CHECK(queries::aligned_table({{"ε²", "a"}, {"abc", "b"}}) == "ε²   a\nabc  b\n");
    CHECK(queries::clipped("εεεεε", 3) == "εε…");
    CHECK(queries::wrapped("> ", std::string(76, 'x') + " ε y", 2) ==
          "> " + std::string(76, 'x') + " ε\n  y\n");
}

} // namespace scalelaw::tests
