#include "numerics/kernels/near_blocks.hpp"

#include "numerics/kernels/packed_points.hpp"
#include "numerics/parallel/parallel.hpp"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <span>

namespace scalelaw::numerics {

namespace {

/// The signs of the offsets stand in for the offsets, so that no far point can claim the direction.
Eigen::RowVectorXd wide_direction(const Cloud& points, std::span<const std::size_t> rows) {
    constexpr std::size_t enough = 128;
    constexpr int iterations = 4;
    Cloud some(std::min(enough, rows.size()), points.cols());
    for (Eigen::Index k = 0; k < some.rows(); ++k) {
        some.row(k) = points.row(static_cast<Eigen::Index>(rows[k * rows.size() / some.rows()]));
    }
    some.rowwise() -= frame_of(some).origin;
    for (auto row : some.rowwise()) {
        row.stableNormalize();
    }
    Eigen::VectorXd direction = some.row(0) + some.row(1) / 2 + some.row(some.rows() - 1) / 4;
    for (int step = 0; step < iterations; ++step) {
        direction = (some.transpose() * (some * direction)).normalized();
    }
    return direction;
}

void split(const Cloud& points, std::span<std::size_t> rows) {
    const std::size_t blocks = (rows.size() + simd::block_points - 1) / simd::block_points;
    if (blocks < 2) {
        return;
    }
    const Eigen::RowVectorXd direction = wide_direction(points, rows);
    std::vector<std::pair<double, std::size_t>> keyed(
        std::from_range, std::views::transform(rows, [&](std::size_t row) {
            return std::pair(points.row(static_cast<Eigen::Index>(row)).dot(direction), row);
        }));
    const std::size_t half = blocks / 2 * simd::block_points;
    std::ranges::nth_element(keyed, keyed.begin() + static_cast<long>(half));
    std::ranges::transform(keyed, rows.begin(), [](const auto& entry) { return entry.second; });
    parallel_for(2,
                 [&](std::size_t side) { split(points, side == 0 ? rows.first(half) : rows.subspan(half)); });
}

} // namespace

std::vector<std::size_t> compact_order(const Cloud& points) {
    std::vector<std::size_t> order(points.rows());
    std::ranges::iota(order, 0);
    split(points, order);
    return order;
}

std::vector<std::vector<std::uint32_t>> near_blocks(const Cloud& points, std::size_t count) {
    constexpr auto size = static_cast<Eigen::Index>(simd::block_points);
    Cloud means((points.rows() + size - 1) / size, points.cols());
    for (Eigen::Index block = 0; block < means.rows(); ++block) {
        // Points are drawn in towards their median, so that an outlier does not carry its block away.
        Cloud own = points.middleRows(block * size, std::min(size, points.rows() - block * size));
        const Frame frame = frame_of(own);
        means.row(block) = frame.origin + (own.rowwise() - frame.origin)
                                              .cwiseMin(2 * frame.unit)
                                              .cwiseMax(-2 * frame.unit)
                                              .colwise()
                                              .mean();
    }
    const PackedPoints packed(means, frame_of(means));
    std::vector<std::vector<std::uint32_t>> nearest(packed.size());
    parallel_for(packed.blocks(), [&](std::size_t group) {
        DistanceRows distances(packed, packed);
        std::vector<std::pair<float, std::uint32_t>> keyed(packed.size());
        for (std::size_t block = group * size; block < std::min(packed.size(), (group + 1) * size); ++block) {
            const auto row = distances.row(block);
            for (std::uint32_t other = 0; other < keyed.size(); ++other) {
                keyed[other] = {other == block ? -1 : row[other], other};
            }
            const auto end = keyed.begin() + static_cast<long>(std::min(count, keyed.size()));
            std::ranges::partial_sort(keyed, end);
            std::transform(keyed.begin(), end, std::back_inserter(nearest[block]),
                           [](const auto& entry) { return entry.second; });
        }
    });
    std::vector<std::vector<std::uint32_t>> both = nearest;
    for (std::uint32_t block = 0; block < nearest.size(); ++block) {
        for (const std::uint32_t other : nearest[block]) {
            both[other].push_back(block);
        }
    }
    for (auto& list : both) {
        std::ranges::sort(list);
        list.erase(std::unique(list.begin(), list.end()), list.end());
    }
    return both;
}

} // namespace scalelaw::numerics
