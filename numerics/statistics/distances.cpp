#include "numerics/statistics/distances.hpp"

#include "numerics/core/errors.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace scalelaw::numerics {
namespace {

/// Fills `squares` with the squared distances from one point to the first points of the cloud.
void squared_distances_from(const Eigen::ArrayXXd& columns, Eigen::Index point,
                            Eigen::Map<Eigen::ArrayXd> squares) {
    squares.setZero();
    for (Eigen::Index axis = 0; axis < columns.cols(); ++axis) {
        squares += (columns.col(axis).head(squares.size()) - columns(point, axis)).square();
    }
}

} // namespace

std::vector<double> pairwise_distances(const Cloud& points) {
    const Eigen::ArrayXXd columns = points.array();
    std::vector<double> distances(pair_index(points.rows(), 0));
    for (Eigen::Index point = 1; point < points.rows(); ++point) {
        Eigen::Map<Eigen::ArrayXd> row(&distances[pair_index(point, 0)], point);
        squared_distances_from(columns, point, row);
        row = row.sqrt();
    }
    return distances;
}

std::size_t points_of_pairs(std::size_t pairs) {
    return static_cast<std::size_t>((1 + std::sqrt(1 + 8 * static_cast<double>(pairs))) / 2);
}

Cloud neighbour_distances(const Cloud& points, Eigen::Index count) {
    if (count < 1 || count >= points.rows()) {
        throw InputError(fmt::format("cannot find {} neighbours among {} points", count, points.rows()));
    }
    const Eigen::ArrayXXd columns = points.array();
    Cloud nearest(points.rows(), count);
    std::vector<double> squares(points.rows());
    for (Eigen::Index point = 0; point < points.rows(); ++point) {
        squared_distances_from(columns, point, {squares.data(), points.rows()});
        squares[point] = std::numeric_limits<double>::infinity();
        std::partial_sort(squares.begin(), squares.begin() + count, squares.end());
        std::copy_n(squares.begin(), count, nearest.row(point).data());
    }
    return nearest.cwiseSqrt();
}

} // namespace scalelaw::numerics
