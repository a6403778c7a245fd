#pragma once

#include "cli/command.hpp"
#include "proofs_check/runner.hpp"

// What `verify`, `explain` and `figures` share.

namespace scalelaw::cli {

/// The command's own options, followed by the seed, the replicates and the embeddings.
std::vector<Option> with_sampling_options(std::vector<Option> options);

proofs_check::Settings sampling_settings(const Arguments& arguments);

/// The command's own options, followed by those that set up a run of claims.
std::vector<Option> with_verification_options(std::vector<Option> options);

/// Runs the claims that the positional ID selects.
proofs_check::Verification run_selected_claims(const Arguments& arguments, bool strict);

/// An error outranks a failed claim.
Exit exit_status_of(const proofs_check::Verification& verification);

} // namespace scalelaw::cli
