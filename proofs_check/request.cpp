#include "proofs_check/request.hpp"

#include "proofs_check/catalogue.hpp"
#include "proofs_check/own_claims.hpp"
#include "queries/files/corpus_file.hpp"
#include <fmt/format.h>

namespace scalelaw::proofs_check {

Settings sampling_settings(const queries::Arguments& arguments) {
    Settings settings;
    queries::SeedValue seed = settings.seed;
    queries::Whole<"--replicates", 32, 10'000> replicates = settings.replicates;
    arguments.fill(seed, replicates);
    settings.seed = *seed;
    settings.replicates = *replicates;

    const auto& embeddings = arguments.list("--embeddings");
    const auto& labels = arguments.list("--labels");
    if (embeddings.size() != labels.size()) {
        throw numerics::InputError("give --labels once for each --embeddings, in the same order");
    }
    for (std::size_t index = 0; index < labels.size(); ++index) {
        settings.corpora.push_back(
            std::make_shared<experiments::Corpus>(queries::read_corpus(embeddings[index], labels[index])));
    }
    return settings;
}

VerifyRequest VerifyRequest::from(const queries::Arguments& arguments) {
    VerifyRequest request{.ids = arguments.list("ID"),
                          .family_files = {arguments.list("--file").begin(), arguments.list("--file").end()},
                          .settings = sampling_settings(arguments),
                          .strict = arguments.has("--strict")};
    queries::Whole<"--digits", 1, 1000> digits = request.settings.digits;
    arguments.fill(digits);
    request.settings.digits = *digits;
    if (arguments.has("--paper")) {
        request.paper = arguments.text("--paper");
    }
    return request;
}

Verification verify(const VerifyRequest& request) {
    Paper paper = request.paper ? read_paper(*request.paper) : built_in_paper();
    std::vector<Claim> claims =
        request.paper || request.family_files.empty() ? paper_claims() : std::vector<Claim>{};
    for (const auto& [id, entry] : paper) {
        if (entry.own) {
            claims.push_back(*entry.own);
        }
    }
    for (const std::filesystem::path& file : request.family_files) {
        for (Claim& claim : family_file_claims(file)) {
            if (!paper.emplace(claim.id, PaperEntry{}).second) {
                throw numerics::InputError(
                    fmt::format("{}: another family or claim is named {}", file.string(), claim.id));
            }
            claims.push_back(std::move(claim));
        }
    }
    return verify(select_claims(claims, request.ids), paper, request.settings, request.strict);
}

Verification explain(const VerifyRequest& request) {
    if (request.ids.size() != 1 || request.ids.front().find_first_of("*?[") != std::string::npos) {
        throw numerics::InputError(
            "explain takes one claim id, not a pattern; `scalelaw list` shows the ids");
    }
    return verify(request);
}

queries::Json list_claims(const std::vector<std::string>& ids) {
    queries::Json claims = queries::Json::array();
    for (const Claim& claim : select_claims(paper_claims(), ids)) {
        claims.push_back({{"id", claim.id},
                          {"section", claim.section},
                          {"expected", name_of(built_in_paper().at(claim.id).expected)},
                          {"statement", claim.statement}});
    }
    return {{"claims", claims}};
}

} // namespace scalelaw::proofs_check
