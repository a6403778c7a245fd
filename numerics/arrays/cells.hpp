#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The cells of one line of delimited text.

namespace scalelaw::numerics {

/// Splits at a delimiter outside double quotes; ' ' stands for any run of blanks. Cells lose their quotes
/// and surrounding blanks, and empty cells at the end of the line are dropped.
void split_cells(std::string_view line, char delimiter, std::vector<std::string_view>& cells);

/// A decimal number with a point or a comma, True or False, or a spelling of NaN or infinity. One that is too
/// large for a double is infinite.
std::optional<double> parse_cell(std::string_view cell);

/// Empty, or a usual word for a missing value, such as "NaN", "NA", "n/a" or "null".
bool is_missing_cell(std::string_view cell);

/// Whether the comma could as well group thousands, as in "1,234".
bool may_group_thousands(std::string_view cell);

/// The start of a cell in quotes, fit to print on a terminal.
std::string quoted_cell(std::string_view cell);

} // namespace scalelaw::numerics
