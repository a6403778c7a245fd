#pragma once

#include "proofs_check/framework/claim.hpp"
#include "queries/assertions/assertion.hpp"

namespace scalelaw::proofs_check {

/// A comparison, or an expression with the number that is printed for it.
struct OwnCheck {
    std::string name;
    queries::Assertion assertion;
    std::optional<PrintedNumber> printed{};
};

/// A claim of a user's, from a claim file or a family file.
Claim own_claim(std::string id, std::string statement, std::vector<OwnCheck> checks);

/// One for each [[expect]] table of a family file. Throws InputError if there is none.
std::vector<Claim> family_file_claims(const std::filesystem::path& path);

} // namespace scalelaw::proofs_check
