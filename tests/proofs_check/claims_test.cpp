#include "proofs_check/catalogue.hpp"
#include "proofs_check/reports/reports.hpp"
#include "proofs_check/runner.hpp"
#include "tests/support/catch.hpp"

#include <deque>

namespace scalelaw::tests {
namespace {

using namespace proofs_check;

/// The claim whose id ends the name of the running test.
Claim claim_under_test() {
    const std::string name = Catch::getResultCapture().getCurrentTestName();
    return select_claims(paper_claims(), {name.substr(name.rfind(' ') + 1)}).front();
}

void test_claim_passes() {
    const Claim claim = claim_under_test();
    const ClaimResult result = run_claim(claim, built_in_paper().at(claim.id), {});
    INFO(explanation(result));
    CHECK((result.status == Status::pass || result.status == Status::skipped));
    if (result.status == Status::pass && result.finding != Finding::holds) {
        CHECK_FALSE(claim.correction.empty());
    }
}

/// Values that an author could have printed by a slip or from another run, and that a sample can tell from
/// ours.
const std::map<std::string, std::map<std::string, std::string>> plausible_wrong_values = {
    {"scale.discrepancy", {{"coarse", "8.6e-2"}, {"fine", "2.3e-4"}}},
    {"radial.sampled",
     {{"shell_2d", "4.40"}, {"shell_3d", "8.79"}, {"ball_2d", "4.82"}, {"ball_3d", "9.75"}}},
    {"radial.affine-sampled", {{"shell_2d", "4.40"}, {"shell_3d", "9.60"}}},
    {"mixture.sampled", {{"two_clusters", "15.39"}, {"normal", "13.20"}}},
    {"star.kurtosis", {{"auc", "0.8"}}},
    {"annulus.sampled",
     {{"annulus_bar", "0.545"},
      {"disk_bar", "0.181"},
      {"annulus_kurtosis", "5.72"},
      {"disk_kurtosis", "5.82"}}},
    {"annulus.floor", {{"covariance_gap", "0.09"}}},
    {"tradeoff.loop", {{"before_kurtosis", "0.27"}, {"with_kurtosis", "0.57"}}},
    {"conjecture.hidden-loop", {{"covariance_gap", "0.01"}, {"neighbour_rmse", "5e-4"}, {"ratio", "0.31"}}},
    {"conjecture.residual", {{"auc", "0.80"}, {"kurtosis_gap", "0.018"}}},
    {"detection.circle-disk", {{"covariance_drift", "0.85"}, {"landscape", "0.80"}, {"neighbours", "0.80"}}}};

/// A deterministic number must notice one unit of its last digit, up or down.
std::vector<Rational> wrong_values(const std::string& id, const std::string& name,
                                   const PrintedNumber& number) {
    if (plausible_wrong_values.contains(id)) {
        return {PrintedNumber::parse(plausible_wrong_values.at(id).at(name)).value};
    }
    const Rational unit = number.last_place == 0 ? Rational(1, 1000) : number.last_place;
    return {number.value + unit, number.value - unit};
}

void test_printed_numbers_can_fail() {
    const Claim claim = claim_under_test();
    const PaperEntry& entry = built_in_paper().at(claim.id);
    const ClaimResult original = run_claim(claim, entry, {});
    if (original.status == Status::skipped) {
        WARN("Skipped: SCALELAW_DATA is not enough for this claim; " << original.reason);
        return;
    }
    for (const auto& [name, number] : entry.printed.numbers) {
        for (const Rational& wrong : wrong_values(claim.id, name, number)) {
            PaperEntry changed = entry;
            changed.printed.numbers[name] = {wrong.str(), wrong, number.last_place};
            INFO(name << " changed to " << wrong);
            CHECK(run_claim(claim, changed, {}).status == Status::fail);
        }
    }
}

/// Makes each claim a test of its own, and the changing of its printed numbers another.
bool register_claim_tests() {
    static std::deque<std::string> names; // Catch2 3 keeps only a view of a name.
    for (const Claim& claim : paper_claims()) {
        REGISTER_TEST_CASE(test_claim_passes, names.emplace_back("claim " + claim.id), "[claims]");
        if (!built_in_paper().at(claim.id).printed.numbers.empty()) {
            REGISTER_TEST_CASE(test_printed_numbers_can_fail,
                               names.emplace_back("wrong numbers fail " + claim.id), "[printed]");
        }
    }
    return true;
}

const bool claim_tests_registered = register_claim_tests();

} // namespace

TEST_CASE("the catalogue and the paper file list the same claims", "[paper]") {
    CHECK(paper_claims().size() == built_in_paper().size());
    for (const Claim& claim : paper_claims()) {
        CAPTURE(claim.id);
        CHECK(built_in_paper().contains(claim.id));
    }
}

} // namespace scalelaw::tests
