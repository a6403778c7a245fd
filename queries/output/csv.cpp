#include "queries/output/csv.hpp"

#include <iomanip>
#include <sstream>

namespace scalelaw::queries {

std::string csv_text(std::string_view text) {
    std::string field = (text.find_first_of("=+-@\t\r") == 0 ? "'" : "") + std::string(text);
    if (field.find_first_of("\",;\r\n") == std::string::npos) {
        return field;
    }
    std::ostringstream quoted;
    quoted << std::quoted(field, '"', '"');
    return quoted.str();
}

} // namespace scalelaw::queries
