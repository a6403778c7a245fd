#include "numerics/statistics/ranking.hpp"

#include "numerics/core/errors.hpp"

#include <Eigen/Core>

#include <algorithm>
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
    const double least = array.minCoeff();
    const double scale = std::min(static_cast<double>(2 * count) / (array.maxCoeff() - least),
                                  std::numeric_limits<double>::max());
    buckets_.resize(count);
    sorted_.resize(count);
    starts_.assign(2 * count + 3, 0);
    for (std::size_t index = 0; index < count; ++index) {
        buckets_[index] = static_cast<std::int32_t>((values[index] - least) * scale);
    }
    for (const std::uint32_t bucket : buckets_) {
        ++starts_[bucket + 1];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (std::uint32_t index = 0; index < count; ++index) {
        sorted_[starts_[buckets_[index]]++] = {values[index], index};
    }
    // Insertion finishes the buckets, unless they prove so uneven that it would take quadratic time.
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
            std::stable_sort(sorted_.begin(), sorted_.end(),
                             [](const Entry& left, const Entry& right) { return left.value < right.value; });
            break;
        }
    }
    return sorted_;
}

} // namespace scalelaw::numerics
