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
    std::vector<std::size_t> sizes;
    std::size_t single = 0;
    std::size_t runs = 0;
    for (const auto& [value, rows] : in_reference_) {
        const bool is_run = rows.back() - rows.front() + 1 == rows.size();
        single += rows.size() == 1 ? 1 : 0;
        runs += is_run ? 1 : 0;
        if (rows.size() > 2 && !in_other.contains(value)) {
            sizes.push_back(rows.size());
            scattered_ = scattered_ || !is_run;
        }
    }
    mostly_distinct_ = 10 * runs >= 9 * in_reference_.size() && in_reference_.size() >= 10;
    scattered_ = scattered_ && 10 * single >= 9 * in_reference_.size();
    if (std::ranges::sort(sizes); sizes.size() >= 3) {
        most_copies_ = std::max(most_copies_, 2 * sizes[sizes.size() / 2]);
    }
    reference_rows_ = counted(reference, in_other);
}

std::vector<std::size_t> Repeats::counted(const numerics::Cloud& points, const Copies& elsewhere) const {
    std::vector<bool> is_copy(points.rows());
    for (const auto& [value, rows] : mostly_distinct_ ? copies_in(points) : Copies{}) {
        const bool is_run = rows.back() - rows.front() + 1 == rows.size();
        if (rows.size() > 1 && rows.size() <= most_copies_ &&
            (is_run || (scattered_ && !elsewhere.contains(value)))) {
            for (std::size_t k = 1; k < rows.size(); ++k) {
                is_copy[rows[k]] = true;
            }
        }
    }
    std::vector<std::size_t> rows(points.rows());
    std::iota(rows.begin(), rows.end(), 0);
    std::erase_if(rows, [&](std::size_t row) { return is_copy[row]; });
    return rows;
}

} // namespace scalelaw::shift
