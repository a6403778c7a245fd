#include "cli/verification_options.hpp"

#include "numerics/core/errors.hpp"
#include "proofs_check/catalogue.hpp"
#include "proofs_check/family_claims.hpp"
#include "proofs_check/reports/summary.hpp"
#include "theory/detection/corpus.hpp"

namespace scalelaw::cli {
namespace {

std::vector<std::shared_ptr<const theory::Corpus>> read_corpora(const Arguments& arguments) {
    const auto& embeddings = arguments.list("--embeddings");
    const auto& labels = arguments.list("--labels");
    if (embeddings.size() != labels.size()) {
        throw numerics::InputError("give --labels once for each --embeddings, in the same order");
    }
    std::vector<std::shared_ptr<const theory::Corpus>> corpora(embeddings.size());
    for (std::size_t index = 0; index < corpora.size(); ++index) {
        corpora[index] =
            std::make_shared<theory::Corpus>(theory::read_corpus(embeddings[index], labels[index]));
    }
    return corpora;
}

} // namespace

std::vector<Option> with_sampling_options(std::vector<Option> options) {
    options.push_back(seed_option());
    options.push_back(
        {"--replicates", "Least replicates of a sampled claim, 32 to 10000", Arity::optional, "32"});
    options.push_back({"--embeddings", "Embeddings for the detection claims, a point a row; may be repeated",
                       Arity::repeated});
    options.push_back({"--labels", "Their classes, one a line; once for each --embeddings", Arity::repeated});
    return options;
}

proofs_check::Settings sampling_settings(const Arguments& arguments) {
    proofs_check::Settings settings;
    settings.seed = arguments.seed();
    settings.replicates = static_cast<int>(arguments.integer("--replicates", 32, 10'000));
    settings.corpora = read_corpora(arguments);
    return settings;
}

std::vector<Option> with_verification_options(std::vector<Option> options) {
    options.push_back({"--paper", "A revised copy of paper.toml to check instead of the built-in one"});
    options.push_back(
        {"--file", "Check what this family file expects, instead of the paper's claims", Arity::repeated});
    options.push_back({"--digits", "Significant digits shown, 1 to 1000", Arity::optional, "20"});
    return with_sampling_options(std::move(options));
}

proofs_check::Verification run_selected_claims(const Arguments& arguments, bool strict) {
    proofs_check::Settings settings = sampling_settings(arguments);
    settings.digits = static_cast<int>(arguments.integer("--digits", 1, 1000));
    proofs_check::Paper paper = arguments.has("--paper") ? proofs_check::read_paper(arguments.text("--paper"))
                                                         : proofs_check::built_in_paper();
    std::vector<proofs_check::Claim> known;
    for (const std::string& file : arguments.list("--file")) {
        const auto own = proofs_check::family_file_claims(file, paper);
        known.insert(known.end(), own.begin(), own.end());
    }
    const auto claims = proofs_check::select_claims(known.empty() ? proofs_check::paper_claims() : known,
                                                    arguments.list("ID"));
    return proofs_check::verify(claims, paper, settings, strict);
}

Exit exit_status_of(const proofs_check::Verification& verification) {
    if (count_status(verification, proofs_check::Status::error) > 0) {
        return Exit::error;
    }
    return count_status(verification, proofs_check::Status::fail) > 0 ? Exit::negative_verdict
                                                                      : Exit::success;
}

} // namespace scalelaw::cli
