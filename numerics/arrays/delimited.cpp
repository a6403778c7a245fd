#include "numerics/arrays/cells.hpp"
#include "numerics/arrays/table_start.hpp"

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <cmath>
#include <fmt/format.h>
#include <utility>

// The rows of delimited text. The rules are in docs/data-files.md.

namespace scalelaw::numerics {

namespace {

class TextRows final : public RowSource {
public:
    TextRows(std::streambuf& input, std::string name, Content content)
        : RowSource(std::move(name)), lines_(input, *this), start_(find_table_start(lines_, *this, content)),
          width_(start_.header.names.size()) {
        set_header(start_.header);
    }

    bool next(std::vector<double>& row) override {
        do {
            if (!read_line()) {
                check_decimal_marks_at_end();
                return false;
            }
        } while (is_blank_line(line_.text) || !split_unless_comment());
        ++row_;
        if (line_.text.contains('"') && std::ranges::count(line_.text, '"') % 2 == 1) {
            last_open_quote_ = line_.number;
        }
        width_ = std::max(width_, cells_.size());
        if (!cells_.empty() && boost::iequals(cells_.front(), "total")) {
            fail("this is a row of totals, not a point; delete it");
        }
        row.resize(cells_.size());
        excess_of_text_.resize(width_);
        for (std::size_t column = 0; column < cells_.size(); ++column) {
            const std::optional<double> value = parse_cell(cells_[column]);
            if (!value && !is_missing_cell(cells_[column])) {
                ++excess_of_text_[column];
            } else if (value && excess_of_text_[column]-- <= 0 && (column > 0 || !header().has_row_labels)) {
                note_decimal_mark(cells_[column]);
            }
            row[column] = value.value_or(NAN);
        }
        return true;
    }

    std::string fault_in(std::size_t column, double /*value*/) const override {
        const std::vector<std::string>& names = header().names;
        return bad_cell_text(cells_[column], column) +
               (column < names.size() ? fmt::format(" (under {})", quoted_cell(names[column])) : "");
    }

    bool is_text(std::size_t column) const override {
        return !is_missing_cell(cells_[column]) && !parse_cell(cells_[column]);
    }

private:
    std::string place() const override {
        if (last_open_quote_ > 0 && line_.number <= last_open_quote_ + 1) {
            return fmt::format("line {} (a quoted cell may not run over several lines)", line_.number);
        }
        return row_ == line_.number ? fmt::format("row {}", row_)
                                    : fmt::format("row {} (line {})", row_, line_.number);
    }

    bool read_line() {
        if (start_.rows.empty()) {
            return lines_.next(line_);
        }
        line_ = std::move(start_.rows.front());
        start_.rows.pop_front();
        return true;
    }

    /// A line that starts with # is a row if it is as wide as the table: a label "#2", or a spreadsheet's
    /// "#N/A".
    bool split_unless_comment() {
        if (has_only_empty_cells(line_.text)) {
            cells_.clear();
            return start_.delimiter == '\t' || line_.text.find_first_not_of(" \t") != std::string::npos;
        }
        const bool hash = line_.text[line_.text.find_first_not_of(" \t")] == '#';
        if (width_ < 2 && !hash) {
            // The first row of a triangular matrix has one cell, and so shows no delimiter.
            start_.delimiter = likeliest_delimiter(line_.text).value_or(start_.delimiter);
        }
        split_cells(line_.text, start_.delimiter, cells_);
        // Empty cells at the end are missing values if the header has names for them.
        if (const std::size_t named = header().names.size();
            !cells_.empty() && cells_.size() < named && start_.delimiter != ' ' &&
            std::cmp_greater_equal(std::ranges::count(line_.text, start_.delimiter) + 1, named)) {
            cells_.resize(named);
        }
        if (hash && is_plain_comment(line_.text)) {
            return header().has_row_labels && start_.delimiter != ' ' && cells_.size() == width_ &&
                   std::ranges::any_of(cells_,
                                       [](std::string_view cell) { return parse_cell(cell).has_value(); });
        }
        return !hash || cells_.size() == width_;
    }

    void note_decimal_mark(std::string_view cell) {
        if (!cell.contains(',')) {
            seen_point_ = seen_point_ || cell.contains('.');
        } else if (start_.delimiter == ';' || !may_group_thousands(cell)) {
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
            fail_file(fmt::format("line {}: the comma in {} may mark decimals or thousands; write the "
                                  "numbers with a decimal point and no thousands separator",
                                  doubtful_comma_.number, quoted_cell(doubtful_comma_.text)));
        }
    }

    LineReader lines_;
    TableStart start_;
    std::size_t width_;
    TextLine line_;
    std::vector<std::string_view> cells_;
    std::vector<long>
        excess_of_text_; ///< Over numbers, in each column. A "3,4" among free text is no decimal comma.
    TextLine doubtful_comma_;
    std::size_t row_ = 0;
    std::size_t last_open_quote_ = 0; ///< The number of its line.
    bool seen_point_ = false;
    bool seen_decimal_comma_ = false;
};

} // namespace

std::unique_ptr<RowSource> text_rows(std::streambuf& input, std::string name, Content content) {
    return std::make_unique<TextRows>(input, std::move(name), content);
}

} // namespace scalelaw::numerics
