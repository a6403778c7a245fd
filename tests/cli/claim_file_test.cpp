#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"

namespace scalelaw::tests {

namespace {

class ClaimFile {
public:
    explicit ClaimFile(const std::string& entries)
        : path_(folder_.write("claims.toml", "format = 2\n" + entries)) {}

    std::vector<std::string> verify(std::vector<std::string> more) const {
        more.insert(more.begin(), {"verify", "--paper", path_});
        return more;
    }

private:
    ScratchFolder folder_;
    std::string path_;
};

} // namespace

TEST_CASE("the paper as revised on our advice passes a strict run", "[claim_file]") {
    const auto report = run_json({"verify", "--paper", source_file("examples/revision.toml"), "--strict"});
    for (const auto& claim : report["claims"]) {
        CAPTURE(claim["id"]);
        CHECK((claim["finding"] == "holds" || claim["status"] == "skipped"));
    }
}

TEST_CASE("a corrected claim is held to the correction's numbers", "[claim_file]") {
    const std::string corrected = "['chebyshev.ratio']\nrevision = 'corrected'\nprinted.ratio = ";
    CHECK(run_program(ClaimFile(corrected + "'1.01'").verify({"chebyshev.ratio", "--strict"})).status == 0);
    CHECK(run_program(ClaimFile(corrected + "'1.99'").verify({"chebyshev.ratio"})).status == 1);
}

TEST_CASE("a false claim of one's own fails with its counterexample", "[claim_file]") {
    const std::string claim = "[mine]\nfor_all = {b = '1..9', x = '[0, 1]'}\nassert = 'b*x < 8.5'\n";
    const auto found = run_json(ClaimFile(claim).verify({"mine"}), 1)["claims"][0];
    CHECK(found["finding"] == "false");
    CHECK(found["counterexample"] == nlohmann::json{{"b", "9"}, {"x", "1"}});
    CHECK(run_program(ClaimFile(claim + "expected = 'false'").verify({"mine"})).status == 0);
    CHECK(run_json(ClaimFile("[mine]\nvalue = 'sqrt(pi)'\nprinted = '1.773'").verify({"mine"}),
                   1)["claims"][0]["scope"] == "cases");
}

TEST_CASE("a wrong or unknown value fails, whatever else is expected", "[claim_file]") {
    const auto status = [](const std::string& entry, const std::string& id = "mine") {
        return run_program(ClaimFile("['" + id + "']\n" + entry).verify({id})).status;
    };
    const std::string refuted = "assert = '1 > 2'\nexpected = 'false'\nvalue = 'sqrt(2)'\nprinted = ";
    CHECK(status(refuted + "'1.41'") == 0);
    CHECK(status(refuted + "'1.42'") == 1);
    CHECK(status("value = 'exp(1e5) - exp(1e5 + 0*pi) + 1'") == 1);
    CHECK(status("value = 'sin(pi)'") == 0);
    CHECK(status("value = '3/20'\nprinted = '0.2'") == 0);
    CHECK(status("value = '3/20'\nprinted = '0.3'") == 1);
    CHECK(status("revision = 'corrected'\nprinted.exponent = '0.67'", "legendre.exponent") == 0);
    CHECK(status("revision = 'corrected'\nprinted.exponent = '1'", "legendre.exponent") == 1);
}

TEST_CASE("a paper and a family file are both checked", "[claim_file]") {
    CHECK(run_json(ClaimFile("'annulus.root'.printed.inner_radius = '0.2955'")
                       .verify({"annulus.root", "power-window.1", "--file",
                                source_file("examples/power_window.toml")}),
                   1)["claims"]
              .size() == 2);
}

TEST_CASE("a misspelt name is refused with its line and the nearest name", "[claim_file]") {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"[mine]\nassert = 'sharp_degre(scale=0.1, mass=0.1) > 1'", "is sharp_degree"},
        {"[mine]\nvalue = 'contrast(scael=0.1, degree=2)'", "nearest is scale"},
        {"[mine]\nasert = '1 < 2'", "nearest to `assert`"},
        {"\n['law.center']\nrevision = 'corrected'", "nearest is `law.centre`"},
        {"['law.centre']\nrevision = 'corected'", "nearest is \"corrected\""},
        {"[mine]\nfor_all.x = '[1, 0]'\nassert = 'x > 0'", "is empty"},
        {"[mine]\nassert = '1 = 1'", "the comparisons are"}};
    for (const auto& [entries, cause] : cases) {
        CHECK_THAT(refusal(ClaimFile(entries).verify({})), mentions(cause) && mentions("line 3"));
    }
}

TEST_CASE("LaTeX macros hold our values, and a statement as text", "[claim_file]") {
    const std::string macros =
        run_program(ClaimFile("'annulus.root'.printed.inner_radius = '0.300'\n[mine]\nstatement = "
                              "'\\input{x} 5%'\nvalue = 'exp(-20)'\nprinted = '2.06e-9'")
                        .verify({"annulus.root", "mine", "--format", "latex"}))
            .out;
    CHECK_THAT(macros, mentions("{annulus.root/inner_radius}\\endcsname{\\ensuremath{0.295}}"));
    CHECK_THAT(macros, mentions("{mine}\\endcsname{\\ensuremath{2.06\\times10^{-9}}}"));
    CHECK_THAT(macros, mentions("{\\textbackslash{}input\\{x\\} 5\\%}"));
}

TEST_CASE("the claims that the prover covers say so", "[claim_file]") {
    const auto report =
        run_json({"verify", "radial.kurtosis", "mixture.kurtosis", "law.centre", "families.gaussian-rate",
                  "margin.theorem", "margin.jackson", "chebyshev.contrast", "shells.moments"});
    for (const auto& claim : report["claims"]) {
        CHECK(claim["scope"] == "proved");
    }
    CHECK(run_json({"verify", "shells.spacing"})["claims"][0]["scope"] == "cases");
}

} // namespace scalelaw::tests
