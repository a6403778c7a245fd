#pragma once

#include "numerics/core/cloud.hpp"
#include "numerics/persistence/lengths.hpp"

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace scalelaw::numerics {

using Vertex = std::uint16_t;

struct Edge {
    Vertex high;
    Vertex low;
};

/// The values at which vertices and edges enter a filtration. Vertices may be renumbered and equal ones
/// merged, which no barcode shows. An edge has the same value to the last bit however it is asked for.
class Metric {
public:
    virtual ~Metric() = default;

    std::size_t size() const { return vertex_values_.size(); }
    double vertex_value(std::size_t vertex) const { return vertex_values_[vertex]; }

    /// A row for each of `rows`, and a column for each of `columns`, which start at the first point of a
    /// tile. Further columns may follow, with no meaning.
    Cloud edge_values(VertexRange rows, VertexRange columns) const;
    double edge_value(Edge edge) const;

    /// No vertex below this one is within `length` of `vertex`. It never falls as `vertex` rises.
    virtual std::size_t first_within(std::size_t vertex, double length) const = 0;

protected:
    /// Without values, every vertex enters at 0.
    Metric(std::size_t size, std::vector<double> vertex_values);

private:
    virtual Cloud lengths(VertexRange rows, VertexRange columns) const = 0;
    virtual double length(Edge edge) const = 0;

    bool has_vertex_values_;
    std::vector<double> vertex_values_;
};

/// `points` must outlive the metric.
std::unique_ptr<Metric> euclidean_metric(const Cloud& points, const std::vector<double>& vertex_values);

/// `distances` must outlive the metric.
std::unique_ptr<Metric> tabulated_metric(std::span<const double> distances,
                                         const std::vector<double>& vertex_values);

} // namespace scalelaw::numerics
