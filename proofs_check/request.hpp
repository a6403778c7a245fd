#pragma once

#include "proofs_check/runner.hpp"
#include "queries/arguments/arguments.hpp"
#include "queries/output/json.hpp"

#include <filesystem>

namespace scalelaw::proofs_check {

/// The seed, the replicates and the embeddings, which figures take too.
Settings sampling_settings(const queries::Arguments& arguments);

struct VerifyRequest {
    std::vector<std::string> ids{}; ///< Or shell patterns; by default all.
    std::optional<std::filesystem::path> paper{};
    std::vector<std::filesystem::path> family_files{};
    Settings settings{};
    bool strict = false;

    static VerifyRequest from(const queries::Arguments& arguments);
};

Verification verify(const VerifyRequest& request);

/// The same for one id. Throws InputError if it is a pattern.
Verification explain(const VerifyRequest& request);

/// `claims`, each with its `id`, `section`, `expected` finding and `statement`.
queries::Json list_claims(const std::vector<std::string>& ids);

} // namespace scalelaw::proofs_check
