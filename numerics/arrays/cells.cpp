#include "numerics/arrays/cells.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/predicate.hpp>
#include <charconv>
#include <fmt/format.h>
#include <limits>

namespace scalelaw::numerics {
namespace {

bool is_blank(char letter) {
    return letter == ' ' || letter == '\t';
}

std::string_view without_blanks(std::string_view text) {
    while (!text.empty() && is_blank(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && is_blank(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::string_view bare_cell(std::string_view cell) {
    cell = without_blanks(cell);
    const bool quoted = cell.size() >= 2 && cell.front() == '"' && cell.back() == '"';
    return quoted ? without_blanks(cell.substr(1, cell.size() - 2)) : cell;
}

std::optional<double> parse_plain_number(std::string_view text) {
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error == std::errc::invalid_argument || end != text.data() + text.size()) {
        return std::nullopt;
    }
    if (error == std::errc::result_out_of_range) {
        const bool tiny = text.find('-', 1) != std::string_view::npos;
        return tiny ? 0 : std::numeric_limits<double>::infinity();
    }
    return value;
}

} // namespace

void split_cells(std::string_view line, char delimiter, std::vector<std::string_view>& cells) {
    cells.clear();
    const char also = delimiter == ' ' ? '\t' : delimiter;
    bool in_quotes = false;
    std::size_t start = 0;
    for (std::size_t end = 0; end <= line.size(); ++end) {
        if (end == line.size() || (!in_quotes && (line[end] == delimiter || line[end] == also))) {
            if (delimiter != ' ' || end > start) {
                cells.push_back(bare_cell(line.substr(start, end - start)));
            }
            start = end + 1;
        } else if (line[end] == '"') {
            in_quotes = !in_quotes;
        }
    }
    while (!cells.empty() && cells.back().empty()) {
        cells.pop_back();
    }
}

std::optional<double> parse_cell(std::string_view cell) {
    if (const auto value = parse_plain_number(cell)) {
        return value;
    }
    if (const bool yes = boost::iequals(cell, "true"); yes || boost::iequals(cell, "false")) {
        return yes ? 1 : 0;
    }
    if (cell.starts_with(',')) {
        return std::nullopt; // Likelier an empty cell and a delimiter than a fraction without its 0.
    }
    std::string plain(cell);
    std::replace(plain.begin(), plain.end(), ',', '.');
    constexpr std::string_view minus_sign = "\u2212";
    if (plain.starts_with(minus_sign)) {
        plain.replace(0, minus_sign.size(), 1, '-');
    } else if (plain.starts_with('+') && !plain.starts_with("+-")) {
        plain.erase(0, 1);
    }
    return parse_plain_number(plain);
}

bool is_missing_cell(std::string_view cell) {
    return std::ranges::any_of(std::array{"", "nan", "na", "n/a", "#n/a", "<na>", "null"},
                               [&](const char* word) { return boost::iequals(cell, word); });
}

bool may_group_thousands(std::string_view cell) {
    const std::size_t first_digit = cell.find_first_of("0123456789");
    const std::size_t comma = cell.find(',');
    return comma != std::string_view::npos && first_digit < comma && comma - first_digit <= 3 &&
           cell[first_digit] != '0' && cell.size() == comma + 4 &&
           cell.find_first_of("eE") == std::string_view::npos;
}

std::string quoted_cell(std::string_view cell) {
    constexpr std::size_t shown = 32;
    const std::string escaped = fmt::format("{:?}", cell.substr(0, shown));
    return fmt::format("'{}{}'", escaped.substr(1, escaped.size() - 2), cell.size() > shown ? "..." : "");
}

} // namespace scalelaw::numerics
