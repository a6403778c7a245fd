#pragma once

#include "numerics/core/cloud.hpp"

#include <filesystem>
#include <istream>
#include <string>
#include <vector>

// Data files: `.npy` or delimited text, with a point a row. Every fault is an InputError that names the
// file, the row and the cause.

namespace scalelaw::numerics {

/// All the columns of a file, before any is chosen as a coordinate.
struct Table {
    struct Column {
        bool has_number = false;
        std::string fault{}; ///< The message for its first cell that is not a finite number, if there is one.
        Eigen::Index fault_row = 0;
        bool fault_is_text = false;
    };

    std::string name;                 ///< For messages.
    Cloud values;                     ///< NaN where a cell has no number.
    std::vector<std::string> names{}; ///< Of every column, or of none.
    bool has_row_labels = false;      ///< In the first column.
    std::vector<Column> columns{};

    /// Those columns, in that order. Throws the earliest fault in them, with `advice` after one that is text.
    Cloud coordinates(const std::vector<Eigen::Index>& chosen, const std::string& advice = "") &&;
};

/// At least two rows, all of one width.
Table read_table(std::istream& input, std::string name);

/// The same from values in memory.
Table table_of(Cloud values, std::string name, std::vector<std::string> names = {});

/// Every column but the row labels.
Cloud read_cloud(std::istream& input, std::string name);
Cloud read_cloud(const std::filesystem::path& path);

/// A distance matrix, in the order of pairwise_distances. The file holds the full matrix, or its
/// lower or upper triangle, a row a line, with or without the diagonal, or SciPy's condensed vector.
std::vector<double> read_distances(std::istream& input, std::string name);

/// The same from values in memory.
std::vector<double> distances_in(const Cloud& matrix, std::string name);

} // namespace scalelaw::numerics
