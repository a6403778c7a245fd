#pragma once

#include <string>
#include <string_view>

namespace scalelaw::queries {

/// Text as one CSV field. What a spreadsheet would run as a formula gets a leading apostrophe.
std::string csv_text(std::string_view text);

} // namespace scalelaw::queries
