#pragma once

#include "numerics/arrays/lines.hpp"
#include "numerics/arrays/row_source.hpp"

#include <deque>
#include <optional>
#include <string_view>

// Where a table of delimited text starts, and what its header says. The rules are in docs/data-files.md.

namespace scalelaw::numerics {

struct TableStart {
    Header header;
    char delimiter = ' ';
    std::deque<TextLine>
        rows; ///< The first lines of data, which have been read already. Empty if there are none.
};

/// Passes over titles and comments. Faults are reported through `file`.
TableStart find_table_start(LineReader& lines, const RowSource& file, Content content);

/// The delimiter under which the largest share of a line's cells are numbers, or none if none are.
std::optional<char> likeliest_delimiter(std::string_view line);

bool is_blank_line(std::string_view line);

/// Nothing but delimiters and quotes.
bool has_only_empty_cells(std::string_view line);

/// It starts with "# ", "##" or is "#" alone, which no value does.
bool is_plain_comment(std::string_view line);

/// "column 2 is 'x', not a finite number"
std::string bad_cell_text(std::string_view cell, std::size_t column);

} // namespace scalelaw::numerics
