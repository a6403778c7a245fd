#include "numerics/core/files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"

#include <sstream>

namespace scalelaw::tests {

namespace {

std::string revised_paper(const ScratchFolder& folder, const std::string& from, const std::string& to) {
    std::string text = run_program({"list", "--paper-file"}).out;
    return folder.write("paper.toml", text.replace(text.find(from), from.size(), to));
}

} // namespace

TEST_CASE("a changed number or finding makes verify exit 1 and name the claim", "[verify]") {
    const ScratchFolder folder;
    const ProgramRun run = run_program(
        {"verify", "annulus.root", "law.annulus", "--paper", revised_paper(folder, "0.2954", "0.2955")});
    CHECK(run.status == 1);
    CHECK_THAT(run.out, mentions("annulus.root: inner radius: printed 0.2955"));
    CHECK_THAT(run.out, mentions("1 passed, 1 failed"));
    CHECK(run_program(
              {"verify", "radial.second-order", "--paper", revised_paper(folder, "\"holds\"", "\"loose\"")})
              .status == 1);
}

TEST_CASE("a faulty paper file or pattern exits 2 with the cause", "[verify]") {
    const ScratchFolder folder;
    const auto refused = [&](const std::string& from, const std::string& to) {
        return refusal({"verify", "annulus.root", "--paper", revised_paper(folder, from, to)});
    };
    CHECK_THAT(refused("annulus.root", "anulus.root"), mentions("unknown claim `anulus.root`"));
    CHECK_THAT(refused("inner_radius", "inner_radios"), mentions("inner_radios"));
    CHECK_THAT(refused("format = 2", "format = 3"), mentions("later version"));
    CHECK_THAT(refused("expected =", "expectde ="), mentions("unknown key `expectde`"));
    CHECK_THAT(refused("\"holds\"", "\"hold\""), mentions("`expected` must be"));
    CHECK_THAT(refused("\"0.2954\"", "0.2954"), mentions("in quotes"));
    CHECK_THAT(refused("0.2954", "0,2954"), mentions("not a number"));
    CHECK_THAT(refusal({"verify", "nothing.*"}), mentions("no claim matches 'nothing.*'"));

    const std::string whole = numerics::read_toml_text(source_file("tests/released/paper.toml"));
    for (std::size_t length = 0; length < whole.rfind('"'); length += 97) {
        CHECK_THAT(
            refusal({"verify", "annulus.root", "--paper", folder.write("cut.toml", whole.substr(0, length))}),
            mentions("cut.toml"));
    }
}

TEST_CASE("a strict run allows only holds and loose", "[verify]") {
    CHECK(run_program({"verify", "--strict", "annulus.root", "shells.spacing"}).status == 0);
    CHECK(run_program({"verify", "--strict", "chebyshev.ratio"}).status == 1);
    CHECK(run_program({"verify", "chebyshev.ratio"}).status == 0);
}

TEST_CASE("reports fit a terminal, and go to a file on request", "[verify]") {
    const ScratchFolder folder;
    const std::string path = folder.path() / "report.json";
    const ProgramRun run = run_program(
        {"verify", "separable.*", "annulus.root", "--digits", "32", "--format", "json", "--output", path});
    const auto claim = nlohmann::json::parse(numerics::read_text(path, 1 << 20))["claims"][0];
    CHECK(claim["checks"][0]["value"] == "0.29535403063175229668451122479617");
    CHECK(claim["evidence"] == "certified");
    std::istringstream lines(run.out + run_program({"explain", "separable.law"}).out);
    for (std::string line; std::getline(lines, line);) {
        CAPTURE(line);
        CHECK(std::ranges::count_if(line, [](char byte) { return (byte & 0xC0) != 0x80; }) <= 80);
    }
    CHECK_THAT(refusal({"verify", "annulus.root", "--output", path + "/below"}), mentions("cannot write"));
    CHECK_THAT(refusal({"verify", "annulus.root", "--output", folder.path()}), mentions("directory"));
}

TEST_CASE("a key too deep for the stack is refused", "[verify]") {
    const ScratchFolder folder;
    std::string key = "a";
    while (key.size() < 800'000) {
        key += ".a";
    }
    const std::string option = GENERATE("--paper", "--file");
    CHECK_THAT(refusal({"verify", option, folder.write("deep.toml", key + " = 1")}), mentions("depth"));
}

TEST_CASE("a full disk loses no verdict", "[verify]") {
    const ProgramRun run = run_program({"verify", "annulus.root", "--output", "/dev/full"});
    CHECK(run.status == 2);
    CHECK_THAT(run.out, mentions("1 passed"));
    CHECK_THAT(run.errors, mentions("cannot write /dev/full"));
}

TEST_CASE("list and explain describe claims", "[verify]") {
    CHECK(run_json({"list", "margin.*"})["claims"].size() == 4);
    CHECK(run_json({"explain", "chebyshev.ratio"})["finding"] == "artefact");
    CHECK_THAT(run_program({"explain", "chebyshev.ratio"}).out, mentions("paper 1.99, ours 1.9926"));
    CHECK_THAT(refusal({"explain", "law.*"}), mentions("not a pattern"));
}

TEST_CASE("printed numbers that reverse a conclusion fail, and right ones pass", "[verify]") {
    const ScratchFolder folder;
    const auto status = [&](const std::string& id, const std::string& entry) {
        return run_program(
                   {"verify", id, "--paper", folder.write("p.toml", "format = 2\n['" + id + "']\n" + entry)})
            .status;
    };
    CHECK(status("mixture.sampled", "printed = {two_clusters = '15.70', normal = '12.50'}") == 1);
    CHECK(status("mixture.sampled", "printed = {two_clusters = '14.00', normal = '13.90'}") == 1);
    CHECK(status("detection.circle-disk", "printed.covariance_drift = '1.00'") == 1);
    CHECK(status("scale.discrepancy", "printed = {coarse = '8.6e-2', fine = '2.9e-4'}") == 1);
    CHECK(status("scale.discrepancy", "expected = 'holds'\nprinted.coarse = '6.5e-2'") == 0);
    CHECK(status("annulus.floor", "printed.covariance_gap = '0.03'") == 0);
}

} // namespace scalelaw::tests
