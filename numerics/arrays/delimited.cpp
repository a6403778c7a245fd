// Delimited text as people save it. The rules are listed in docs/data-files.md.

#include "numerics/arrays/cells.hpp"
#include "numerics/arrays/lines.hpp"
#include "numerics/arrays/row_source.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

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
    return cell.find_first_not_of("+-0123456789") == std::string_view::npos;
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

/// The delimiter under which the largest share of a line's cells are numbers, or none if none are.
std::optional<char> likeliest_delimiter(std::string_view line) {
    std::optional<char> best;
    double best_share = 0;
    for (const char delimiter : delimiters) {
        if (delimiter != ' ' && line.find(delimiter) == std::string_view::npos) {
            continue;
        }
        const Cells cells = cells_of(line, delimiter);
        const auto numbers = static_cast<double>(std::count_if(cells.begin(), cells.end(), is_number_cell));
        if (numbers > best_share * static_cast<double>(cells.size())) {
            best = delimiter;
            best_share = numbers / static_cast<double>(cells.size());
        }
    }
    return best;
}

/// Whether a header marks the first column as row labels: by an empty name (pandas, R's write.csv), by a
/// name such as "id", or by having no name for a column that alone is quoted (R's write.table).
bool has_row_labels(std::string_view header, std::string_view row, char delimiter) {
    constexpr std::array<std::string_view, 7> label_names{"",      "id",    "ID",        "Id",
                                                          "index", "Index", "Unnamed: 0"};
    const Cells names = cells_of(header, delimiter);
    const std::size_t width = cells_of(row, delimiter).size();
    if (names.size() + 1 == width) {
        return header.starts_with('"') && row.starts_with('"') && !row.ends_with('"');
    }
    return names.size() == width && width > 1 && (names[1] == "0" || !is_number_cell(names[1])) &&
           std::find(label_names.begin(), label_names.end(), names.front()) != label_names.end();
}

class TextRows final : public RowSource {
public:
    TextRows(std::streambuf& input, std::string name) : RowSource(std::move(name)), lines_(input, *this) {}

    bool next(std::vector<double>& row) override {
        if (!(row_ == 0 ? find_first_row() : read_content_line())) {
            check_decimal_marks_at_end();
            return false;
        }
        ++row_;
        if (!delimiter_settled_) {
            // The first row of a triangular matrix has one cell, and so shows no delimiter.
            delimiter_ = likeliest_delimiter(line_.text).value_or(delimiter_);
        }
        split_cells(line_.text, delimiter_, cells_);
        delimiter_settled_ = delimiter_settled_ || cells_.size() > 1;
        check_for_numbered_columns();
        convert_cells(row);
        return true;
    }

private:
    std::string place() const override {
        return row_ == line_.number ? fmt::format("row {}", row_)
                                    : fmt::format("row {} (line {})", row_, line_.number);
    }

    /// Passes over comments and rows of empty cells. A spreadsheet's "#N/A" or "#DIV/0!" is no comment.
    bool read_content_line() {
        while (lines_.next(line_)) {
            const std::size_t first = line_.text.find_first_not_of(" \t,;|\"");
            if (first != std::string::npos && !starts_comment(std::string_view(line_.text).substr(first))) {
                return true;
            }
        }
        return false;
    }

    static bool starts_comment(std::string_view text) {
        const std::string_view word = text.substr(0, text.find_first_of(delimiters));
        return text.starts_with('#') && word != "#N/A" && !word.ends_with('!') && !word.ends_with('?');
    }

    /// Passes over titles and headers, up to the first line of numbers.
    bool find_first_row() {
        std::vector<TextLine> headings;
        std::size_t bytes = 0;
        while (headings.size() <= max_heading_lines && bytes <= max_heading_bytes && read_content_line()) {
            const std::optional<char> delimiter = likeliest_delimiter(line_.text);
            if (delimiter && starts_table(*delimiter, headings)) {
                delimiter_ = *delimiter;
                check_headings(headings);
                return true;
            }
            bytes += headings.emplace_back(line_).text.size();
        }
        // No line is all numbers. The last that has any is the one to explain.
        const auto numeric = std::find_if(headings.rbegin(), headings.rend(), [](const TextLine& line) {
            return likeliest_delimiter(line.text);
        });
        if (numeric != headings.rend()) {
            fail_as_first_row(*numeric, *likeliest_delimiter(numeric->text));
        }
        if (!headings.empty()) {
            fail_file(fmt::format("found no row of numbers; line {} is {}", headings.back().number,
                                  quoted_cell(headings.back().text)));
        }
        return false;
    }

    bool starts_table(char delimiter, const std::vector<TextLine>& headings) {
        const Cells cells = cells_of(line_.text, delimiter);
        labelled_ = !headings.empty() && has_row_labels(headings.back().text, line_.text, delimiter);
        return std::all_of(cells.begin() + (labelled_ ? 1 : 0), cells.end(), is_number_cell);
    }

    /// A line that is as wide as the table and holds a number is a damaged row, not a heading.
    void check_headings(const std::vector<TextLine>& headings) {
        const std::size_t width = cells_of(line_.text, delimiter_).size();
        for (std::size_t index = 0; index + (labelled_ ? 1 : 0) < headings.size(); ++index) {
            const Cells cells = cells_of(headings[index].text, delimiter_);
            const auto numbers = std::count_if(cells.begin(), cells.end(), is_number_cell);
            if ((cells.size() == width && numbers > 0) ||
                2 * static_cast<std::size_t>(numbers) > cells.size()) {
                fail_as_first_row(headings[index], delimiter_);
            }
        }
    }

    [[noreturn]] void fail_as_first_row(const TextLine& line, char delimiter) {
        const Cells cells = cells_of(line.text, delimiter);
        const auto bad = std::find_if_not(cells.begin(), cells.end(), is_number_cell);
        fail_file(fmt::format("line {}: {}; remove columns that are not coordinates, or start a title with #",
                              line.number, describe_bad_cell(*bad, bad - cells.begin())));
    }

    static std::string describe_bad_cell(std::string_view cell, std::size_t column) {
        return cell.empty()
                   ? fmt::format("column {} is empty", column + 1)
                   : fmt::format("column {} is {}, not a finite number", column + 1, quoted_cell(cell));
    }

    void check_for_numbered_columns() {
        if (row_ == 1) {
            may_be_numbered_ = counts_from_zero(cells_);
        } else if (row_ == 2 && may_be_numbered_ &&
                   std::none_of(cells_.begin(), cells_.end(), is_integer_cell)) {
            fail_file("row 1 counts 0, 1, ... and may be a header or a point; delete it if it is a header, "
                      "or write its 0 as 0.0");
        }
    }

    void convert_cells(std::vector<double>& row) {
        row.clear();
        for (std::size_t column = labelled_ ? 1 : 0; column < cells_.size(); ++column) {
            const std::optional<double> value = parse_cell(cells_[column]);
            if (!value || !std::isfinite(*value)) {
                fail(describe_bad_cell(cells_[column], column));
            }
            note_decimal_mark(cells_[column]);
            row.push_back(*value);
        }
        if (row.empty()) {
            fail("there are no numbers");
        }
    }

    void note_decimal_mark(std::string_view cell) {
        if (cell.find(',') == std::string_view::npos) {
            seen_point_ = seen_point_ || cell.find('.') != std::string_view::npos;
        } else if (delimiter_ == ';' || !may_group_thousands(cell)) {
            seen_decimal_comma_ = true;
        } else if (doubtful_comma_.text.empty()) {
            doubtful_comma_ = {std::string(cell), line_.number};
        }
        if (seen_point_ && (seen_decimal_comma_ || !doubtful_comma_.text.empty())) {
            fail(fmt::format("the numbers up to {} use both points and commas; write them with one decimal "
                             "mark and no thousands separator",
                             quoted_cell(cell)));
        }
    }

    void check_decimal_marks_at_end() const {
        if (!doubtful_comma_.text.empty() && !seen_decimal_comma_) {
            fail_file(
                fmt::format("line {}: the comma in {} may mark decimals or thousands; write the numbers "
                            "with a decimal point and no thousands separator",
                            doubtful_comma_.number, quoted_cell(doubtful_comma_.text)));
        }
    }

    LineReader lines_;
    TextLine line_;
    Cells cells_;
    TextLine doubtful_comma_;
    std::size_t row_ = 0;
    char delimiter_ = ' ';
    bool delimiter_settled_ = false;
    bool labelled_ = false;
    bool may_be_numbered_ = false;
    bool seen_point_ = false;
    bool seen_decimal_comma_ = false;
};

} // namespace

std::unique_ptr<RowSource> text_rows(std::streambuf& input, std::string name) {
    return std::make_unique<TextRows>(input, std::move(name));
}

} // namespace scalelaw::numerics
