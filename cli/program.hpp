#pragma once

#include <ostream>
#include <string>
#include <vector>

namespace scalelaw::cli {

/// The whole program: `words` follow its name. Returns the exit status.
int run(const std::vector<std::string>& words, std::ostream& out, std::ostream& errors);

} // namespace scalelaw::cli
