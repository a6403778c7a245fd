#include "figures/report/html_report.hpp"
#include "figures/report/markup.hpp"
#include "proofs_check/catalogue.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"

#include <pugixml.hpp>

namespace scalelaw::tests {
namespace {

std::size_t occurrences_in(const std::string& page, const std::string& part) {
    std::size_t count = 0;
    for (std::size_t at = page.find(part); at != std::string::npos; at = page.find(part, at + 1)) {
        ++count;
    }
    return count;
}

} // namespace

TEST_CASE("plain mathematics gets its scripts, and names keep their underscores", "[figures][html]") {
    CHECK(figures::typeset("T_m(x) < ε^(−2/3)") == "T<sub>m</sub>(x) &lt; ε<sup>−2/3</sup>");
    CHECK(figures::typeset("c_{1000}, T_⌊N/2⌋, x^12") ==
          "c<sub>1000</sub>, T<sub>⌊N/2⌋</sub>, x<sup>12</sup>");
    for (const char* plain : {"ks_radial", "shell_2d", "x^(a(b))", "x^(", "x^", "_", "", "x^0.5"}) {
        CHECK(figures::typeset(plain) == plain);
    }
}

TEST_CASE("every key formula belongs to a claim", "[figures][html]") {
    pugi::xml_document sheet;
    REQUIRE(sheet.load_file(source_file("figures/report/formulas.xml").c_str()));
    for (const pugi::xml_node claim : sheet.first_child()) {
        const std::string id = claim.attribute("id").value();
        CHECK(proofs_check::built_in_paper().contains(id));
        CHECK(figures::key_formulas(id).starts_with("<math"));
    }
}

TEST_CASE("the report draws only the figures of its claims, once each", "[figures][html]") {
    const ProgramRun run = run_program({"verify", "legendre.fit", "legendre.exponent", "annulus.moments",
                                        "--format", "html", "--seed", "77"});
    REQUIRE(run.status == 0);
    CHECK(occurrences_in(run.out, "<figure ") == 2);
    CHECK(occurrences_in(run.out, "<figure id=\"figure-legendre-fit\"") == 1);
    CHECK(occurrences_in(run.out, "href=\"#figure-legendre-fit\"") == 1);
    CHECK(run.out.find("We find.") < run.out.find("id=\"claims\""));
    CHECK(occurrences_in(run.out, "<dt>Seed</dt><dd>77</dd>") == 1);
}

TEST_CASE("a failure leads the report, and a user's text stays text", "[figures][html]") {
    const std::string name = "a\"<b>&x_1";
    const proofs_check::Claim claim{
        name, name, name, name, name, [&](const auto& check, const auto&, const auto&) {
            check.that(name, numerics::less(1, 0), name, name);
        }};
    const std::string page = figures::html_report({{}, {run_claim(claim, {}, {})}});
    CHECK(occurrences_in(page, "\"<b>") == 0);
    CHECK(occurrences_in(page, "<sub>") == 0);
    CHECK(occurrences_in(page, "0 passed, 1 failed") == 1);
    CHECK(page.find("a&quot;&lt;b&gt;&amp;x_1") < page.find("id=\"corrections\""));
}

} // namespace scalelaw::tests
