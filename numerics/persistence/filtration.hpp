#pragma once

#include "numerics/persistence/band.hpp"
#include "numerics/statistics/ranking.hpp"

#include <boost/container/deque.hpp>

namespace scalelaw::numerics {

/// The edges that can change the barcode, in stages of rising value. A stage spans about 1% of its value, and
/// is sorted only on demand: after the last class has died, the order does not matter.
class Filtration {
public:
    struct KeyedEdge {
        std::uint32_t key; ///< It never falls as the value rises.
        Edge edge;
    };
    using Stage = boost::container::deque<KeyedEdge>;

    /// `edge_bytes` is the memory that the caller needs for each edge, this filtration included. Throws
    /// PastMemoryLimit, from a sample of the rows and before the work.
    Filtration(const Metric& metric, double threshold, std::size_t edge_bytes, std::size_t memory_limit);

    const Metric& metric() const { return metric_; }
    const Band& band() const { return band_; }
    double threshold() const { return threshold_; }
    std::size_t size() const { return size_; }
    std::vector<Stage>& stages() { return stages_; }

    /// Empties the stage, and gives its edges in order of value. They last until the next call.
    std::span<const KeyedEdge> take_sorted(Stage& stage);

    /// Throws PastMemoryLimit if these bytes do not fit beside the edges and the graphs of a sweep.
    void require_memory(std::size_t further_bytes) const;
    std::size_t spare_memory() const { return memory_limit_ - bytes_for(size_); }

private:
    std::size_t bytes_for(std::size_t edges) const;
    void require_memory_for_edges(std::size_t edges) const;
    std::vector<KeyedEdge> edges_below(VertexRange rows) const;
    std::size_t estimate_edges() const;
    void collect_edges();
    void sort_by_key(Stage& stage);
    void order_by_value(std::span<KeyedEdge> edges) const;

    const Metric& metric_;
    double threshold_; ///< The one asked for, or a value at which the complex is a cone if that is less.
    Band band_;
    std::size_t edge_bytes_;
    std::size_t memory_limit_;
    std::vector<Stage> stages_;
    std::size_t size_ = 0;

    // Working memory for sorting.
    DistanceRanking ranking_;
    std::vector<double> keys_;
    std::vector<KeyedEdge> unsorted_;
    std::vector<KeyedEdge> sorted_;
};

} // namespace scalelaw::numerics
