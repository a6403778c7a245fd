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
    EuclideanMetric(const Cloud& points, std::vector<Eigen::Index> order, Eigen::Index axis,
                    std::vector<double> vertex_values)
        : Metric(order.size(), std::move(vertex_values)), points_(points), order_(std::move(order)),
          axis_(axis), tiles_(whole_tiles(size()) * points.cols()) {
        // An exact change of unit keeps the squares of very large and very small differences in range.
        int exponent = 0;
        std::frexp(points.cwiseAbs().maxCoeff(), &exponent);
        unit_ = std::ldexp(1.0, std::max(exponent - 400, -1000));
        for (std::size_t vertex = 0; vertex < size(); ++vertex) {
            for (Eigen::Index k = 0; k < points.cols(); ++k) {
                tiles_[(vertex / tile_points * points.cols() + k) * tile_points + vertex % tile_points] =
                    coordinate(vertex, k);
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
    static std::size_t whole_tiles(std::size_t points) {
        return (points + tile_points - 1) / tile_points * tile_points;
    }

    double coordinate(std::size_t vertex, Eigen::Index k) const {
        return points_(order_[vertex], k) * (1 / unit_);
    }

    Cloud lengths(VertexRange rows, VertexRange columns) const override {
        columns.last = whole_tiles(columns.last);
        Cloud lengths(rows.size(), columns.size());
        tile_lengths({tiles_.data(), static_cast<std::size_t>(points_.cols()), unit_}, rows, columns,
                     lengths.data());
        return lengths;
    }

    double length(Edge edge) const override {
        double squares = 0;
        for (Eigen::Index k = 0; k < points_.cols(); ++k) {
            const double difference = coordinate(edge.high, k) - coordinate(edge.low, k);
            squares += difference * difference;
        }
        return std::sqrt(squares) * unit_;
    }

    const Cloud& points_;
    std::vector<Eigen::Index> order_;
    Eigen::Index axis_;
    double unit_ = 1;
    std::vector<double> tiles_;
};

class TabulatedMetric final : public Metric {
public:
    TabulatedMetric(std::span<const double> distances, std::vector<double> vertex_values)
        : Metric(points_of_pairs(distances.size()), std::move(vertex_values)), distances_(distances) {}

    std::size_t first_within(std::size_t /*vertex*/, double /*length*/) const override { return 0; }

private:
    Cloud lengths(VertexRange rows, VertexRange columns) const override {
        return Cloud::NullaryExpr(rows.size(), columns.size(), [&](Eigen::Index row, Eigen::Index column) {
            const std::size_t from = rows.first + row;
            const std::size_t to = columns.first + column;
            return to == from ? 0 : distances_[pair_index(std::max(from, to), std::min(from, to))];
        });
    }

    double length(Edge edge) const override { return distances_[pair_index(edge.high, edge.low)]; }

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
    std::ranges::iota(order, 0);
    std::ranges::sort(order, before);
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

Cloud Metric::edge_values(VertexRange rows, VertexRange columns) const {
    Cloud values = lengths(rows, columns);
    if (has_vertex_values_) {
        const auto count = static_cast<Eigen::Index>(columns.size());
        for (Eigen::Index row = 0; row < values.rows(); ++row) {
            auto edges = values.row(row).head(count);
            edges = edges.cwiseMax(Eigen::RowVectorXd::Map(&vertex_values_[columns.first], count))
                        .cwiseMax(vertex_values_[rows.first + row]);
        }
    }
    return values;
}

double Metric::edge_value(Edge edge) const {
    return std::max({length(edge), vertex_values_[edge.high], vertex_values_[edge.low]});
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
