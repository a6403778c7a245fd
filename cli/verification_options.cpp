#include "cli/verification_options.hpp"

#include "proofs_check/catalogue.hpp"
#include "proofs_check/family_claims.hpp"
#include "proofs_check/reports/summary.hpp"

namespace scalelaw::cli {

std::vector<Option> with_verification_options(std::vector<Option> options) {
    options.push_back({"--paper", "A revised copy of paper.toml to check instead of the built-in one"});
    options.push_back(
        {"--file", "Check what this family file expects, instead of the paper's claims", Arity::repeated});
    options.push_back({"--digits", "Significant digits shown, 1 to 1000", Arity::optional, "20"});
    options.push_back(seed_option());
    options.push_back(
        {"--replicates", "Least replicates of a sampled claim, 32 to 10000", Arity::optional, "32"});
    return options;
}

proofs_check::Verification run_selected_claims(const Arguments& arguments, bool strict) {
    proofs_check::Settings settings;
    settings.digits = static_cast<int>(arguments.integer("--digits", 1, 1000));
    settings.seed = arguments.seed();
    settings.replicates = static_cast<int>(arguments.integer("--replicates", 32, 10'000));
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
