#pragma once

#include <string>
#include <utility>
#include <vector>

namespace scalelaw::numerics {

std::string version();

/// Name and version of each library that results depend on.
std::vector<std::pair<std::string, std::string>> library_versions();

} // namespace scalelaw::numerics
