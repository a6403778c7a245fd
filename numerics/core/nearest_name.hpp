#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace scalelaw::numerics {

/// The name that the fewest changes of a letter turn the word into, or "" if there are none to choose from.
std::string nearest_name(std::string_view word, const std::vector<std::string>& names);

} // namespace scalelaw::numerics
