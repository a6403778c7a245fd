#pragma once

#include "cli/commands/command.hpp"

#include <vector>

namespace scalelaw::cli {

/// In the order of --help.
std::vector<Command> all_commands();

} // namespace scalelaw::cli
