#include "queries/files/moment_file.hpp"

#include "numerics/arrays/cells.hpp"
#include "numerics/core/errors.hpp"
#include "numerics/core/files.hpp"
#include "numerics/numbers/interval.hpp"
#include "numerics/numbers/parse.hpp"

#include <algorithm>
#include <boost/algorithm/string.hpp>
#include <cfloat>
#include <fmt/format.h>

namespace scalelaw::queries {
namespace {

using numerics::InputError;

struct MomentLine {
    std::size_t number;
    std::vector<std::string> cells;
    bool has_gap; ///< An empty cell between two values.
};

std::vector<MomentLine> lines_with_cells(std::string text) {
    text = numerics::with_line_feeds(std::move(text));
    boost::replace_all(text, "\u00A0", " ");
    std::vector<std::string> lines;
    boost::split(lines, text, boost::is_any_of("\n"));
    std::vector<MomentLine> kept;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        std::string line = lines[i].substr(0, (lines[i] + ' ').find("# "));
        // Spaces round a fraction bar do not end a cell.
        boost::replace_all(line, " / ", "/");
        // As in spreadsheets, a comma is the decimal mark where semicolons part the cells.
        if (line.contains(';')) {
            std::replace(line.begin(), line.end(), ',', '.');
        }
        std::vector<std::string> cells;
        boost::split(cells, line, boost::is_any_of(" \t,;\"[]"));
        std::erase(cells, "");
        std::erase_if(line, boost::is_any_of(" \t\""));
        boost::trim_if(line, boost::is_any_of(",;"));
        if (!cells.empty()) {
            kept.push_back(
                {i + 1, std::move(cells), boost::contains(line, ",,") || boost::contains(line, ";;")});
        }
    }
    return kept;
}

/// A line that starts like a number is data, so that a typing error in it is reported, not skipped.
bool starts_like_a_number(const MomentLine& line) {
    const std::string& first = line.cells.front();
    return first.find_first_of("0123456789+-.") == 0 ||
           (line.cells.size() == 1 && numerics::is_missing_cell(first));
}

/// Half a unit in the last of the longest decimal's digits, and no less than a double's own rounding where a
/// double could have been printed.
Rational rounding_of(std::size_t digits) {
    if (digits < 6) {
        return 0;
    }
    return std::max(5 * numerics::power_of_ten(-static_cast<long>(digits)),
                    digits <= 19 ? Rational(DBL_EPSILON / 2) : Rational(0));
}

} // namespace

MomentList parse_moments(const std::string& text) {
    // The length of the fractions in the exact test of positivity grows with the sum of theirs.
    constexpr std::size_t max_total_digits = 40'000;
    std::vector<MomentLine> lines = lines_with_cells(text);
    lines.erase(lines.begin(), std::ranges::find_if(lines, starts_like_a_number));
    if (lines.empty()) {
        throw InputError("it holds no numbers");
    }
    std::vector<Rational> moments;
    std::size_t total_digits = 0;
    std::size_t longest = 0;
    for (const MomentLine& line : lines) {
        for (const std::string& cell : line.cells) {
            const auto moment = numerics::parse_number(cell);
            if (!moment) {
                throw InputError(
                    fmt::format("line {}: '{}' is not a number such as 0.25 or 1/3", line.number, cell));
            }
            moments.push_back(moment->value);
            if (moment->last_place > 0 && cell.contains('.')) {
                longest = std::max(longest, abs(moment->value / moment->last_place).str().size());
            }
            total_digits += moment->value.str().size();
            if (total_digits > max_total_digits) {
                throw InputError(fmt::format("as fractions the moments pass the limit of {} digits in all",
                                             max_total_digits));
            }
        }
        if (line.has_gap) {
            throw InputError(fmt::format("line {} has an empty cell", line.number));
        }
        if (lines.size() > 1 && line.cells.size() > 1) {
            throw InputError(
                fmt::format("line {} has {} values; give the moments in one column or in one row, "
                            "with decimal points",
                            line.number, line.cells.size()));
        }
    }
    return {moments, rounding_of(longest)};
}

MomentList read_moments(const std::filesystem::path& path) {
    const std::string text = numerics::read_text(path, 1 << 16);
    try {
        return parse_moments(text);
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", path.string(), error.what()));
    }
}

} // namespace scalelaw::queries
