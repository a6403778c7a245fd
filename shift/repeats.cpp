#include "shift/repeats.hpp"

#include <algorithm>
#include <boost/container_hash/hash.hpp>
#include <numeric>

namespace scalelaw::shift {

Repeats::Copies Repeats::copies_in(const numerics::Cloud& points) {
    Copies copies;
    copies.reserve(points.rows());
    for (Eigen::Index row = 0; row < points.rows(); ++row) {
        copies[boost::hash_range(points.row(row).data(), points.row(row).data() + points.cols())].push_back(
            row);
    }
    return copies;
}

Repeats::Repeats(const numerics::Cloud& reference, const numerics::Cloud& other)
    : in_reference_(copies_in(reference)) {
    const Copies in_other = copies_in(other);
    std::vector<std::size_t> run_lengths;
    std::size_t single = 0;
    // Of the small groups whose rows lie apart: their copies, and the other file's rows that have their
    // values.
    Eigen::Index copies_apart = 0;
    Eigen::Index recurring = 0;
    for (const auto& [value, rows] : in_reference_) {
        const bool is_run = rows.back() - rows.front() + 1 == rows.size();
        single += rows.size() == 1 ? 1 : 0;
        if (rows.size() > 2 && is_run && !in_other.contains(value)) {
            run_lengths.push_back(rows.size());
        } else if (rows.size() > 2 && !is_run && rows.size() <= most_copies_) {
            copies_apart += std::ssize(rows) - 1;
            recurring += in_other.contains(value) ? std::ssize(in_other.at(value)) : 0;
        }
    }
    std::size_t runs = 1;
    for (Eigen::Index row = 1; row < reference.rows(); ++row) {
        runs += reference.row(row) == reference.row(row - 1) ? 0 : 1;
    }
    mostly_distinct_ = 2 * in_reference_.size() >= runs && in_reference_.size() >= 10;
    // Popular values recur in the other file at about the rate of their copies (Good and Turing). Resent rows
    // never do.
    scattered_ = copies_apart > 0 && 10 * single >= 9 * in_reference_.size() &&
                 4 * recurring * reference.rows() <= copies_apart * other.rows();
    if (std::ranges::sort(run_lengths); run_lengths.size() >= 3) {
        most_copies_ = std::max(most_copies_, 2 * run_lengths[run_lengths.size() / 2]);
    }
    reference_rows_ = counted(reference, in_other);
}

std::vector<std::size_t> Repeats::counted(const numerics::Cloud& points, const Copies& elsewhere) const {
    std::vector<bool> is_copy(points.rows());
    for (const auto& [value, rows] : mostly_distinct_ ? copies_in(points) : Copies{}) {
        const auto usual = in_reference_.find(value);
        if (usual != in_reference_.end() && usual->second.size() > most_copies_) {
            continue;
        }
        // With no other file to look in, copies that lie apart may well be a popular value.
        const bool resent_apart = scattered_ && !elsewhere.empty() && !elsewhere.contains(value);
        for (std::size_t k = 1; k < rows.size() && rows.size() <= most_copies_; ++k) {
            is_copy[rows[k]] = resent_apart || rows[k] == rows[k - 1] + 1;
        }
    }
    std::vector<std::size_t> rows(points.rows());
    std::ranges::iota(rows, 0);
    std::erase_if(rows, [&](std::size_t row) { return is_copy[row]; });
    return rows;
}

} // namespace scalelaw::shift
