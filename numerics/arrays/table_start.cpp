#include "numerics/arrays/table_start.hpp"

#include "numerics/arrays/cells.hpp"

#include <algorithm>
#include <array>
#include <boost/range/adaptor/reversed.hpp>
#include <fmt/format.h>

namespace scalelaw::numerics {

namespace {

constexpr std::size_t max_heading_lines = 100;
constexpr std::size_t max_heading_bytes = std::size_t{1} << 24U;

/// A comma comes late because it may be a decimal mark.
constexpr std::string_view delimiters = ";\t|, ";

using Cells = std::vector<std::string_view>;

bool is_number_cell(std::string_view cell) {
    return parse_cell(cell).has_value();
}

bool is_integer_cell(std::string_view cell) {
    return !cell.empty() && cell.find_first_not_of("+-0123456789") == std::string_view::npos;
}

Cells cells_of(std::string_view line, char delimiter) {
    Cells cells;
    split_cells(line, delimiter, cells);
    return cells;
}

/// "0,1,2": the names that pandas gives to columns that have none.
bool counts_from_zero(const Cells& cells) {
    for (std::size_t column = 0; column < cells.size(); ++column) {
        if (cells[column] != std::to_string(column)) {
            return false;
        }
    }
    return cells.size() > 1;
}

/// Whether a header calls its first column row labels: by no name (pandas, R's write.csv), or one such as
/// "id".
bool names_row_labels(const Cells& names) {
    constexpr std::array<std::string_view, 7> label_names{"",      "id",    "ID",        "Id",
                                                          "index", "Index", "Unnamed: 0"};
    return names.size() > 1 && (names[1] == "0" || !is_number_cell(names[1])) &&
           std::ranges::contains(label_names, names.front());
}

class StartFinder {
public:
    StartFinder(LineReader& lines, const RowSource& file) : lines_(lines), file_(file) {}

    TableStart find(Content content) {
        std::size_t bytes = 0;
        while (headings_.size() <= max_heading_lines && bytes <= max_heading_bytes && read_line()) {
            if (has_only_empty_cells(line_.text)) {
                start_.rows.resize(1, line_);
                continue;
            }
            if (starts_table()) {
                start_.rows.push_back(line_);
                const TextLine first = line_;
                read_header(first);
                check_titles(first);
                check_for_numbered_columns(first, content);
                return std::move(start_);
            }
            start_.rows.clear();
            bytes += headings_.emplace_back(line_).text.size();
        }
        // No line is all numbers. The last that has any is the one to explain.
        for (const TextLine& line : boost::adaptors::reverse(headings_)) {
            if (const auto delimiter = likeliest_delimiter(line.text)) {
                fail_as_first_row(line, *delimiter);
            }
        }
        if (!headings_.empty()) {
            file_.fail_file(fmt::format("found no row of numbers; line {} is {}", headings_.back().number,
                                        quoted_cell(headings_.back().text)));
        }
        return {};
    }

private:
    bool read_line() {
        while (lines_.next(line_)) {
            if (!is_blank_line(line_.text) && (!is_plain_comment(line_.text) || fits_under_header(','))) {
                return true;
            }
        }
        return false;
    }

    /// Whether the line has a number, and a cell for each name of the heading above it, or one more for a
    /// label.
    bool fits_under_header(char delimiter) const {
        if (headings_.empty()) {
            return false;
        }
        const Cells names = cells_of(headings_.back().text, delimiter);
        const Cells cells = cells_of(line_.text, delimiter);
        if (cells.size() < 2 || std::ranges::none_of(cells, is_number_cell) ||
            (std::ranges::any_of(names, is_number_cell) && !names_row_labels(names))) {
            return false;
        }
        const bool ends_empty = delimiter != ' ' && line_.text.ends_with(delimiter);
        return names.size() == cells.size() || (names.size() > cells.size() && ends_empty) ||
               (names.size() + 1 == cells.size() &&
                (line_.text.starts_with('"') || (delimiter != ' ' && names.size() > 1)) &&
                !is_plain_comment(line_.text));
    }

    bool starts_table() {
        if (const auto delimiter = likeliest_delimiter(line_.text);
            delimiter && std::ranges::all_of(cells_of(line_.text, *delimiter), is_number_cell)) {
            start_.delimiter = *delimiter;
            return true;
        }
        const auto* const fitting =
            std::ranges::find_if(delimiters, [&](char delimiter) { return fits_under_header(delimiter); });
        start_.delimiter = fitting == delimiters.end() ? ' ' : *fitting;
        return fitting != delimiters.end();
    }

    /// The cells of the second row, which only a doubtful first row has to wait for.
    Cells second_row() {
        if (!peeked_ && read_line()) {
            start_.rows.push_back(line_);
            peeked_ = true;
        }
        return peeked_ ? cells_of(line_.text, start_.delimiter) : Cells{};
    }

    /// As "1,5" and "1,234,567.8" may.
    bool may_be_one_number(const Cells& cells) const {
        const auto is_group = [](std::string_view cell) {
            return std::min(cell.size(), cell.find('.')) == 3;
        };
        return start_.delimiter == ',' && cells.size() > 1 && is_integer_cell(cells[0]) &&
               ((cells.size() == 2 && is_integer_cell(cells[1])) ||
                std::all_of(cells.begin() + 1, cells.end(), is_group));
    }

    void read_header(const TextLine& first) {
        if (headings_.empty()) {
            return;
        }
        const std::string& heading = headings_.back().text;
        Cells names =
            cells_of(std::string_view(heading).substr(heading.starts_with('#') ? 1 : 0), start_.delimiter);
        const Cells cells = cells_of(first.text, start_.delimiter);
        if (names.size() == 1 && !heading.starts_with('#') && may_be_one_number(cells) &&
            may_be_one_number(second_row())) {
            file_.fail_file(
                fmt::format("line {} may name one column whose numbers have commas; write them with a "
                            "decimal point and no thousands separator, or start a title with '# '",
                            headings_.back().number));
        }
        if (names.size() + 1 == cells.size() && lacks_name_for_labels(names, first)) {
            names.insert(names.begin(), "");
        }
        const bool as_wide = names.size() == cells.size() ||
                             (names.size() > cells.size() && first.text.ends_with(start_.delimiter) &&
                              start_.delimiter != ' ');
        if (as_wide && (names_row_labels(names) || std::ranges::none_of(names, is_number_cell))) {
            start_.header = {{names.begin(), names.end()}, names_row_labels(names)};
            headings_.pop_back();
        }
    }

    /// R's write.table gives no name to the row labels, and a title can be one cell short as well.
    bool lacks_name_for_labels(const Cells& names, const TextLine& first) {
        const std::string_view label = cells_of(first.text, start_.delimiter).front();
        if (!is_number_cell(label) || (headings_.back().text.starts_with('"') &&
                                       first.text.starts_with('"') && !first.text.ends_with('"'))) {
            return true;
        }
        if (names.size() < 2 || !is_integer_cell(label) || std::ranges::any_of(names, is_number_cell)) {
            return false;
        }
        if (const Cells second = label == "1" ? second_row() : Cells{};
            !second.empty() && second.front() == "2") {
            return true;
        }
        if (start_.delimiter != ' ') {
            file_.fail_file(fmt::format("line {} is one cell short, so the first column may be row labels or "
                                        "a coordinate; name that column, or start a title with '# '",
                                        headings_.back().number));
        }
        return false;
    }

    /// A line that is as wide as the table and holds a number is a damaged row, not a title.
    void check_titles(const TextLine& first) const {
        const std::size_t width = cells_of(first.text, start_.delimiter).size();
        for (const TextLine& title : headings_) {
            const Cells cells = cells_of(title.text, start_.delimiter);
            const auto numbers = static_cast<std::size_t>(std::ranges::count_if(cells, is_number_cell));
            if ((cells.size() == width && numbers > 0) ||
                (2 * numbers > cells.size() && !title.text.starts_with('#'))) {
                fail_as_first_row(title, start_.delimiter);
            }
        }
        // A hyphen inside makes a date or a range, which is a name.
        const auto is_damaged_number = [](const std::string& name) {
            return is_missing_cell(name) ||
                   (!is_number_cell(name) &&
                    name.find_first_not_of("0123456789+-.,()% ") == std::string::npos &&
                    name.find('-', 1) == std::string::npos);
        };
        if (const auto& names = start_.header.names;
            !names.empty() && std::ranges::all_of(names, is_damaged_number)) {
            file_.fail_file(fmt::format(
                "the line above line {} holds neither names nor plain numbers; mend it or delete it",
                first.number));
        }
    }

    [[noreturn]] void fail_as_first_row(const TextLine& line, char delimiter) const {
        const Cells cells = cells_of(line.text, delimiter);
        const auto bad = std::ranges::find_if_not(cells, is_number_cell);
        file_.fail_file(
            fmt::format("line {}: {}; remove columns that are not coordinates, or give the table a "
                        "header; start a title with '# '",
                        line.number, bad_cell_text(*bad, bad - cells.begin())));
    }

    void check_for_numbered_columns(const TextLine& first, Content content) {
        const Cells cells = cells_of(first.text, start_.delimiter);
        if (!start_.header.names.empty() || !counts_from_zero(cells)) {
            return;
        }
        const Cells second = second_row();
        const auto integers = std::ranges::count_if(second, is_integer_cell);
        if (integers == std::ssize(second) ||
            (integers > 0 && (content == Content::distances || cells.size() < 3))) {
            return;
        }
        if (integers > 0 || cells.size() < 3) {
            file_.fail_file("row 1 counts 0, 1, ... and may be a header or a point; delete it if it is a "
                            "header, or write its 0 as 0.0");
        }
        start_.rows = {line_};
    }

    LineReader& lines_;
    const RowSource& file_;
    TextLine line_;
    std::vector<TextLine> headings_;
    TableStart start_;
    bool peeked_ = false;
};

} // namespace

TableStart find_table_start(LineReader& lines, const RowSource& file, Content content) {
    return StartFinder(lines, file).find(content);
}

std::optional<char> likeliest_delimiter(std::string_view line) {
    std::optional<char> best;
    double best_share = 0;
    for (const char delimiter : delimiters) {
        if (delimiter != ' ' && !line.contains(delimiter)) {
            continue;
        }
        const Cells cells = cells_of(line, delimiter);
        const auto numbers = static_cast<double>(std::ranges::count_if(cells, is_number_cell));
        if (numbers > best_share * static_cast<double>(cells.size())) {
            best = delimiter;
            best_share = numbers / static_cast<double>(cells.size());
        }
    }
    return best;
}

bool is_blank_line(std::string_view line) {
    return line.find_first_not_of(' ') == std::string_view::npos;
}

bool has_only_empty_cells(std::string_view line) {
    return line.find_first_not_of(" \t,;|\"") == std::string_view::npos;
}

bool is_plain_comment(std::string_view line) {
    line.remove_prefix(std::min(line.size(), line.find_first_not_of(" \t")));
    return line == "#" || line.starts_with("# ") || line.starts_with("#\t") ||
           (line.starts_with("##") && likeliest_delimiter(line).value_or(' ') == ' ');
}

std::string bad_cell_text(std::string_view cell, std::size_t column) {
    return cell.empty() ? fmt::format("column {} is empty", column + 1)
                        : fmt::format("column {} is {}, not a finite number", column + 1, quoted_cell(cell));
}

} // namespace scalelaw::numerics
