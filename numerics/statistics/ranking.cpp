#include "numerics/statistics/ranking.hpp"

#include "numerics/core/errors.hpp"

#include <Eigen/Core>

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <numeric>

namespace scalelaw::numerics {

std::span<const DistanceRanking::Entry> DistanceRanking::operator()(std::span<const double> values) {
    const std::size_t count = values.size();
    const Eigen::Map<const Eigen::ArrayXd> array(values.data(), static_cast<Eigen::Index>(count));
    if (count == 0 || !std::isfinite(array.sum())) {
        throw InputError("distances to be sorted must be finite, and there must be some");
    }
    // A radix sort on two digits of each value's place in the range, which give it some 64 cells to itself.
    const unsigned bits = std::min<unsigned>(std::bit_width(count) + 7, 26) / 2;
    const std::uint32_t radix = 1U << bits;
    const double least = array.minCoeff();
    const double scale =
        std::min((radix * radix - 1) / (array.maxCoeff() - least), std::numeric_limits<double>::max());
    cells_.resize(count);
    by_low_digit_.resize(count);
    sorted_.resize(count);
    starts_.assign(std::size_t{2} * radix, 0);
    std::uint32_t* low_starts = starts_.data();
    std::uint32_t* high_starts = low_starts + radix;
    for (std::size_t index = 0; index < count; ++index) {
        const std::uint32_t cell = static_cast<std::int32_t>((values[index] - least) * scale);
        cells_[index] = cell;
        ++low_starts[cell & (radix - 1)];
        ++high_starts[cell >> bits];
    }
    std::exclusive_scan(low_starts, low_starts + radix, low_starts, 0U);
    std::exclusive_scan(high_starts, high_starts + radix, high_starts, 0U);
    for (std::uint32_t index = 0; index < count; ++index) {
        by_low_digit_[low_starts[cells_[index] & (radix - 1)]++] = index;
    }
    for (const std::uint32_t index : by_low_digit_) {
        sorted_[high_starts[cells_[index] >> bits]++] = {values[index], index};
    }
    // Insertion finishes the cells, unless they prove so uneven that it would take quadratic time.
    std::size_t moves = 0;
    for (std::size_t next = 1; next < count; ++next) {
        if (sorted_[next].value >= sorted_[next - 1].value) {
            continue;
        }
        const Entry entry = sorted_[next];
        std::size_t place = next;
        for (; place > 0 && entry.value < sorted_[place - 1].value; --place) {
            sorted_[place] = sorted_[place - 1];
        }
        sorted_[place] = entry;
        if ((moves += next - place) > 16 * count) {
            std::ranges::stable_sort(
                sorted_, [](const Entry& left, const Entry& right) { return left.value < right.value; });
            break;
        }
    }
    return sorted_;
}

} // namespace scalelaw::numerics
