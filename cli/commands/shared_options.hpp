#pragma once

#include "cli/commands/command.hpp"

namespace scalelaw::cli {

Option scale_option();
Option digits_option();
Option seed_option();
Option family_name_option();

/// The command's own options, followed by --formula, --param, --whole-line, --name and --file.
std::vector<Option> with_family_options(std::vector<Option> options);

/// The command's own options, followed by the seed, the replicates and the embeddings.
std::vector<Option> with_sampling_options(std::vector<Option> options);

} // namespace scalelaw::cli
