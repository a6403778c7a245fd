#include "proofs_check/catalogue.hpp"
#include "proofs_check/reports/reports.hpp"
#include "proofs_check/runner.hpp"
#include "tests/support/catch.hpp"

#include <deque>

namespace scalelaw::tests {
namespace {

using namespace proofs_check;

void test_claim_of_this_name() {
    const std::string name = Catch::getResultCapture().getCurrentTestName();
    const Claim claim = select_claims(paper_claims(), {name.substr(name.find(' ') + 1)}).front();
    const ClaimResult result = run_claim(claim, built_in_paper().at(claim.id), {});
    INFO(explanation(result));
    CHECK((result.status == Status::pass || result.status == Status::skipped));
    if (result.status == Status::pass && result.finding != Finding::holds) {
        CHECK_FALSE(claim.correction.empty());
    }
}

/// Makes each claim a test of its own, named "claim ID".
bool register_claim_tests() {
    static std::deque<std::string> names; // Catch2 3 keeps only a view of a name.
    for (const Claim& claim : paper_claims()) {
        names.push_back("claim " + claim.id);
        REGISTER_TEST_CASE(test_claim_of_this_name, names.back(), "[claims]");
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
