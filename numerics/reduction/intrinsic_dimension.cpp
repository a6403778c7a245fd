#include "numerics/reduction/intrinsic_dimension.hpp"

#include "numerics/core/errors.hpp"
#include "numerics/kernels/packed_points.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace scalelaw::numerics {
namespace {

Cloud distinct_points(const Cloud& points) {
    const PackedPoints packed(points, frame_of(points));
    DistanceRows distances(packed, packed);
    std::vector<Eigen::Index> first_occurrences;
    for (std::size_t point = 0; point < packed.size(); ++point) {
        // One text embedded in two batches differs by rounding alone.
        constexpr float coincident = 1e-8F;
        const auto earlier = distances.row(point, point);
        if (std::ranges::none_of(earlier, [](float x) { return x < coincident; })) {
            first_occurrences.push_back(static_cast<Eigen::Index>(point));
        }
    }
    return points(first_occurrences, Eigen::indexing::all);
}

} // namespace

double two_nn_dimension(const Cloud& points) {
    const Cloud distinct = distinct_points(points);
    if (distinct.rows() < 3) {
        throw InputError("the TwoNN dimension needs at least three distinct points");
    }
    const PackedPoints packed(distinct, frame_of(distinct));
    DistanceRows distances(packed, packed);
    std::vector<double> log_ratios;
    for (std::size_t point = 0; point < packed.size(); ++point) {
        const auto row = distances.row(point);
        std::array<float, 3> nearest{}; // The first is the point itself.
        std::partial_sort_copy(row.begin(), row.end(), nearest.begin(), nearest.end());
        log_ratios.push_back(std::log(static_cast<double>(nearest[2]) / nearest[1]) / 2);
    }
    std::ranges::sort(log_ratios);
    double products = 0;
    double squares = 0;
    for (std::size_t rank = 0; rank < log_ratios.size() * 9 / 10; ++rank) {
        const double share_below = static_cast<double>(rank + 1) / static_cast<double>(log_ratios.size());
        products -= log_ratios[rank] * std::log1p(-share_below);
        squares += log_ratios[rank] * log_ratios[rank];
    }
    if (squares == 0) {
        throw InputError(
            "the TwoNN dimension is not defined where first and second neighbours are equally far");
    }
    return products / squares;
}

} // namespace scalelaw::numerics
