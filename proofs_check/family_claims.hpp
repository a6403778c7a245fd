#pragma once

#include "proofs_check/framework/claim.hpp"
#include "proofs_check/paper.hpp"

#include <filesystem>
#include <vector>

namespace scalelaw::proofs_check {

/// The expectations of a user's family file as claims NAME.1, NAME.2, ..., whose entries are added to
/// `paper`. Throws InputError if the file is faulty or expects nothing, or if an id is taken.
std::vector<Claim> family_file_claims(const std::filesystem::path& path, Paper& paper);

} // namespace scalelaw::proofs_check
