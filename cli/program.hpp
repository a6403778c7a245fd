#pragma once

#include <ostream>
#include <string>
#include <vector>

namespace scalelaw::cli {

/// The whole program: `words` follow its name. Returns the exit status.
int run(const std::vector<std::string>& words, std::ostream& out, std::ostream& errors);

/// The same on the standard streams, with the settings that belong to a whole process.
int run_as_process(const std::vector<std::string>& words);

} // namespace scalelaw::cli
