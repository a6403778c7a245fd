#include "numerics/persistence/metric.hpp"

#include "numerics/statistics/distances.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace scalelaw::numerics {
namespace {

/// Points in order along their widest axis, so that near points have near numbers.
class EuclideanMetric final : public Metric {
public:
    EuclideanMetric(const Cloud& points, const std::vector<Eigen::Index>& order, Eigen::Index axis,
                    std::vector<double> vertex_values)
        : Metric(order.size(), std::move(vertex_values)), dimension_(points.cols()), axis_(axis),
          tiles_((order.size() + lanes - 1) / lanes * dimension_, Tile::Zero()) {
        // An exact change of unit keeps the squares of very large and very small differences in range.
        int exponent = 0;
        std::frexp(points.cwiseAbs().maxCoeff(), &exponent);
        unit_ = std::ldexp(1.0, std::max(exponent - 400, -1000));
        for (std::size_t vertex = 0; vertex < order.size(); ++vertex) {
            for (std::size_t k = 0; k < dimension_; ++k) {
                tiles_[vertex / lanes * dimension_ + k][vertex % lanes] = points(order[vertex], k) / unit_;
            }
        }
    }

    std::size_t first_within(std::size_t vertex, double length) const override {
        std::size_t low = 0;
        for (std::size_t high = vertex; low < high;) {
            const std::size_t middle = (low + high) / 2;
            if ((coordinate(vertex, axis_) - coordinate(middle, axis_)) * unit_ > length) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

private:
    /// One coordinate of consecutive points.
    static constexpr std::size_t lanes = 8;
    using Tile = Eigen::Array<double, lanes, 1>;

    double coordinate(std::size_t vertex, std::size_t k) const {
        return tiles_[vertex / lanes * dimension_ + k][vertex % lanes];
    }

    void lengths(std::size_t from, std::size_t first, std::span<double> values) const override {
        const std::size_t last = first + values.size();
        for (std::size_t start = first / lanes * lanes; start < last; start += lanes) {
            const Tile* tile = &tiles_[start / lanes * dimension_];
            Tile squares = Tile::Zero();
            for (std::size_t k = 0; k < dimension_; ++k) {
                squares += (tile[k] - coordinate(from, k)).square();
            }
            if (start >= first && start + lanes <= last) {
                Eigen::Map<Tile>{&values[start - first]} = squares.sqrt() * unit_;
                continue;
            }
            for (std::size_t to = std::max(start, first); to < std::min(start + lanes, last); ++to) {
                values[to - first] = std::sqrt(squares[to - start]) * unit_;
            }
        }
    }

    std::size_t dimension_;
    std::size_t axis_;
    double unit_ = 1;
    std::vector<Tile> tiles_;
};

class TabulatedMetric final : public Metric {
public:
    TabulatedMetric(std::span<const double> distances, std::vector<double> vertex_values)
        : Metric(points_of_pairs(distances.size()), std::move(vertex_values)), distances_(distances) {}

    std::size_t first_within(std::size_t /*vertex*/, double /*length*/) const override { return 0; }

private:
    void lengths(std::size_t from, std::size_t first, std::span<double> values) const override {
        for (std::size_t to = first; to < first + values.size(); ++to) {
            values[to - first] =
                to == from ? 0 : distances_[pair_index(std::max(from, to), std::min(from, to))];
        }
    }

    std::span<const double> distances_;
};

/// Of equal points only the first to enter is kept: the others add edges by the square, and no bar.
std::vector<Eigen::Index> distinct_rows_along(Eigen::Index axis, const Cloud& points,
                                              const std::vector<double>& vertex_values) {
    const auto same = [&](Eigen::Index left, Eigen::Index right) {
        return points.row(left) == points.row(right);
    };
    const auto before = [&](Eigen::Index left, Eigen::Index right) {
        if (points(left, axis) != points(right, axis)) {
            return points(left, axis) < points(right, axis);
        }
        if (same(left, right)) {
            return !vertex_values.empty() && vertex_values[left] < vertex_values[right];
        }
        const auto coordinates = [&](Eigen::Index row) {
            return std::span(points.row(row).data(), points.cols());
        };
        return std::ranges::lexicographical_compare(coordinates(left), coordinates(right));
    };
    std::vector<Eigen::Index> order(points.rows());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(), before);
    // A copy that enters before 0 is a component of its own until then.
    const auto is_copy = [&](Eigen::Index first, Eigen::Index later) {
        return same(first, later) && (vertex_values.empty() || vertex_values[later] >= 0);
    };
    order.erase(std::unique(order.begin(), order.end(), is_copy), order.end());
    return order;
}

} // namespace

Metric::Metric(std::size_t size, std::vector<double> vertex_values)
    : has_vertex_values_(!vertex_values.empty()), vertex_values_(std::move(vertex_values)) {
    vertex_values_.resize(size);
}

void Metric::edge_values(std::size_t from, std::size_t first, std::span<double> values) const {
    lengths(from, first, values);
    if (has_vertex_values_) {
        for (std::size_t index = 0; index < values.size(); ++index) {
            values[index] = std::max({values[index], vertex_values_[from], vertex_values_[first + index]});
        }
    }
}

double Metric::edge_value(std::size_t from, std::size_t to) const {
    double value = 0;
    edge_values(from, to, {&value, 1});
    return value;
}

std::unique_ptr<Metric> euclidean_metric(const Cloud& points, const std::vector<double>& vertex_values) {
    Eigen::Index axis = 0;
    (points.colwise().maxCoeff() - points.colwise().minCoeff()).maxCoeff(&axis);
    const std::vector<Eigen::Index> order = distinct_rows_along(axis, points, vertex_values);
    std::vector<double> values(vertex_values.empty() ? 0 : order.size());
    for (std::size_t vertex = 0; vertex < values.size(); ++vertex) {
        values[vertex] = vertex_values[order[vertex]];
    }
    return std::make_unique<EuclideanMetric>(points, order, axis, std::move(values));
}

std::unique_ptr<Metric> tabulated_metric(std::span<const double> distances,
                                         const std::vector<double>& vertex_values) {
    return std::make_unique<TabulatedMetric>(distances, vertex_values);
}

} // namespace scalelaw::numerics
