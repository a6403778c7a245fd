#pragma once

#include "proofs_check/framework/claim.hpp"

#include <string>
#include <vector>

namespace scalelaw::proofs_check {

/// Every claim of the paper, in the order of the report.
const std::vector<Claim>& paper_claims();

/// The claims whose id matches a shell pattern ("shells.*"); all of them if there is no pattern.
/// Throws InputError if a pattern matches none.
std::vector<Claim> select_claims(const std::vector<Claim>& claims, const std::vector<std::string>& patterns);

} // namespace scalelaw::proofs_check
