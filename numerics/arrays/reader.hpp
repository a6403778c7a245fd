#pragma once

#include "numerics/arrays/row_source.hpp"
#include "numerics/core/cloud.hpp"

#include <filesystem>

// Data files: `.npy` or delimited text, with a point a row. Every fault is an InputError that names the
// file, the row and the cause.

namespace scalelaw::numerics {

/// Points one at a time, in constant memory (but for `.npy` in Fortran order), all of the same width.
class PointReader {
public:
    /// `input` must outlive the reader. `name` is for messages.
    PointReader(std::istream& input, std::string name) : rows_(open_rows(input, std::move(name))) {}

    /// False at the end of the file.
    bool next(std::vector<double>& point);

    const RowSource& source() const { return *rows_; }

private:
    std::unique_ptr<RowSource> rows_;
    std::size_t width_ = 0;
};

/// All the points of a file, which must hold at least two.
Cloud read_cloud(std::istream& input, std::string name);
Cloud read_cloud(const std::filesystem::path& path);

/// A distance matrix, in the order of pairwise_distances. The file holds the full symmetric matrix, or its
/// lower or upper triangle, a row a line, with or without the diagonal, or SciPy's condensed vector.
std::vector<double> read_distances(std::istream& input, std::string name);

} // namespace scalelaw::numerics
