#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace scalelaw::queries {

/// Breaks text into lines of at most 80 columns. The first starts with `lead`, the rest with `indent` spaces.
std::string wrapped(std::string_view lead, std::string_view text, std::size_t indent);

/// Rows of cells in left-aligned columns, `gap` spaces apart.
std::string aligned_table(const std::vector<std::vector<std::string>>& rows, std::size_t gap = 2);

/// The text itself if it fits `width` columns, else its start and an ellipsis.
std::string clipped(std::string_view text, std::size_t width);

} // namespace scalelaw::queries
