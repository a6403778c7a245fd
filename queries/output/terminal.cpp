#include "queries/output/terminal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

namespace scalelaw::queries {
namespace {

/// UTF-8 continuation bytes take no column.
std::size_t columns_of(std::string_view text) {
    return std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
}

} // namespace

std::string wrapped(std::string_view lead, std::string_view text, std::size_t indent) {
    constexpr std::size_t line_width = 80;
    std::string lines(lead);
    std::size_t column = columns_of(lead);
    std::string_view separator;
    std::istringstream words{std::string(text)};
    for (std::string word; words >> word; separator = " ") {
        if (column > indent && column + separator.size() + columns_of(word) > line_width) {
            lines += '\n' + std::string(indent, ' ');
            column = indent;
            separator = "";
        }
        lines.append(separator).append(word);
        column += separator.size() + columns_of(word);
    }
    return lines + '\n';
}

std::string aligned_table(const std::vector<std::vector<std::string>>& rows, std::size_t gap) {
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t i = 0; i < row.size(); ++i) {
            widths[i] = std::max(widths[i], columns_of(row[i]));
        }
    }
    std::string table;
    for (const auto& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            table += row[i];
            table.append(i + 1 < row.size() ? widths[i] + gap - columns_of(row[i]) : 0, ' ');
        }
        table += '\n';
    }
    return table;
}

std::string clipped(std::string_view text, std::size_t width) {
    return columns_of(text) <= width ? std::string(text) : fmt::format("{:.{}}…", text, width - 1);
}

} // namespace scalelaw::queries
