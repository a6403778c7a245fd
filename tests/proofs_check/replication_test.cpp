#include "proofs_check/framework/replication.hpp"
#include "proofs_check/runner.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"

namespace scalelaw::tests {
namespace {

using namespace proofs_check;

/// Stands for a measurement: the first value of the corpus.
Conclusion auc_is_high(const Replication& run) {
    return at_least(0.9, "the AUC is high", {"auc", run.corpus().points()(0, 0)});
}

ClaimResult replicated(void (*replicate)(const Replication&), const std::vector<double>& measured,
                       const std::string& printed = "0.95", PaperEntry entry = {}) {
    Settings settings;
    for (const double value : measured) {
        numerics::Cloud points = numerics::RandomStream(numerics::Seed(1)).normal_cloud(400, 10);
        points(0, 0) = value;
        settings.corpora.push_back(
            std::make_shared<experiments::Corpus>("mine", points, std::vector<std::string>(400)));
    }
    entry.printed.numbers = {{"auc_1", PrintedNumber::parse("1.00")},
                             {"auc_2", PrintedNumber::parse(printed)}};
    return run_claim({"id", "6", "", "", "", on_each_corpus(replicate)}, entry, settings);
}

} // namespace

TEST_CASE("a conclusion must hold in the paper's numbers, and on the data is a finding", "[replication]") {
    const auto tested = [](const Replication& run) { run.test(auc_is_high(run)); };
    CHECK(replicated(tested, {0.93}).finding == Finding::holds);
    const ClaimResult result = replicated(tested, {0.93, 0.6});
    CHECK(result.status == Status::pass);
    CHECK(result.finding == Finding::unsupported);
    CHECK(result.record.we_find == "0.60");
    CHECK_THAT(replicated(tested, {0.93}, "0.5").reason, mentions("the printed numbers do not show it"));
    CHECK(replicated(tested, {}).status == Status::skipped);
}

TEST_CASE("a corrected claim holds only if what fails is what the correction gives up", "[replication]") {
    PaperEntry corrected;
    corrected.expected = Finding::unsupported;
    corrected.revision = Revision::corrected;
    const auto tested = [](const Replication& run) {
        run.test(doubted(auc_is_high(run)));
        run.test(at_least(0.6, "the AUC is above chance", {"auc", run.corpus().points()(0, 0)}));
    };
    CHECK(replicated(tested, {0.7}, "0.95", corrected).finding == Finding::holds);
    CHECK(replicated(tested, {0.5}, "0.95", corrected).finding == Finding::unsupported);
    CHECK(replicated(tested, {0.99}, "0.95", corrected).finding == Finding::unsupported);
}

TEST_CASE("verify skips the claims on embeddings without them, and says why", "[replication]") {
    CHECK(run_json({"verify", "detection.table-1"})["claims"][0]["status"] == "skipped");
    CHECK_THAT(run_program({"verify", "detection.floor"}).out, mentions("--embeddings"));
    CHECK_THAT(refusal({"verify", "--embeddings", "x.npy"}), mentions("--labels once for each"));
}

} // namespace scalelaw::tests
