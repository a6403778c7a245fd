#pragma once

#include <Eigen/Core>
#include <vector>

namespace scalelaw::shift {

/// One block of `length` rows in each `period`. The rows between blocks are not used.
struct Blocks {
    Eigen::Index length = 1;
    Eigen::Index period = 1;

    /// The rows in the blocks of a file that has so many.
    std::vector<std::size_t> rows_of(Eigen::Index rows) const;

    Eigen::Index gap() const { return period - length; }

    /// Whether two files of these sizes have enough labellings for a test at the level.
    bool allow_level(Eigen::Index first_rows, Eigen::Index second_rows, double level) const;

    bool operator==(const Blocks& other) const = default;
};

/// 0, 1, ..., count - 1.
std::vector<std::size_t> all_rows(Eigen::Index count);

/// Those of `rows` that lie in blocks.
std::vector<std::size_t> in_blocks(const std::vector<std::size_t>& rows, const Blocks& blocks);

} // namespace scalelaw::shift
