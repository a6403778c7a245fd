#include "shift/blocks.hpp"

#include <algorithm>
#include <cmath>

namespace scalelaw::shift {

namespace {
using Eigen::Index;

double log_binomial(Index total, Index chosen) {
    double sum = 0;
    for (Index k = 1; k <= chosen; ++k) {
        sum += std::log(static_cast<double>(total - chosen + k) / k);
    }
    return sum;
}

} // namespace

std::vector<std::size_t> Blocks::rows_of(Index rows) const {
    const Index count = rows / period;
    std::vector<std::size_t> used;
    used.reserve(count * length);
    for (Index block = 0; block < count; ++block) {
        for (Index row = 0; row < length; ++row) {
            used.push_back(block * rows / count + row);
        }
    }
    return used;
}

bool Blocks::allow_level(Index first_rows, Index second_rows, double level) const {
    const Index chosen = std::min<Index>(std::min(first_rows, second_rows) / period, 40);
    return log_binomial(first_rows / period + second_rows / period, chosen) >= std::log(10 / level);
}

std::vector<std::size_t> all_rows(Eigen::Index count) {
    return Blocks{}.rows_of(count);
}

std::vector<std::size_t> in_blocks(const std::vector<std::size_t>& rows, const Blocks& blocks) {
    std::vector<std::size_t> kept = blocks.rows_of(std::ssize(rows));
    for (std::size_t& row : kept) {
        row = rows[row];
    }
    return kept;
}

} // namespace scalelaw::shift
