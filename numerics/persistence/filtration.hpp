#pragma once

#include "numerics/persistence/band.hpp"

#include <string>

namespace scalelaw::numerics {

/// The place of an edge in the filtration.
using Rank = std::uint32_t;

struct Edge {
    Vertex high;
    Vertex low;
};

/// The edges that can change the barcode, in order of value, with ties in a fixed order.
class Filtration {
public:
    /// Throws InputError, from a sample of the rows and before the work, if the edges need too much memory.
    Filtration(const Metric& metric, double threshold, std::size_t memory_limit);

    const Metric& metric() const { return metric_; }
    const Band& band() const { return band_; }
    double threshold() const { return threshold_; }

    Rank size() const { return static_cast<Rank>(edges_.size()); }
    Edge edge(Rank rank) const { return unpack(edges_[rank]); }
    double value(Rank rank) const { return value_of(edges_[rank]); }

    /// The rank of an edge of this filtration, from its ends in either order.
    Rank rank(Vertex one, Vertex other) const;

    /// About the memory that a sweep over so many edges needs, the filtration included.
    std::size_t sweep_bytes(std::size_t edges) const;

private:
    /// 32 bits that rise with the value, then the two ends.
    using PackedEdge = std::uint64_t;

    static Edge unpack(PackedEdge edge) {
        return {static_cast<Vertex>(edge >> 16U), static_cast<Vertex>(edge)};
    }
    double value_of(PackedEdge edge) const { return metric_.edge_value(unpack(edge).high, unpack(edge).low); }

    std::size_t estimate_edges() const;
    void check_memory(std::size_t edges, std::size_t limit) const;
    /// The edges from a vertex to lower ones. The vectors are working memory, and `edges` holds the result.
    std::span<const PackedEdge> edges_below(std::size_t high, std::vector<double>& values,
                                            std::vector<PackedEdge>& edges) const;
    void collect_edges(std::size_t memory_limit);
    void sort_edges();
    void order_near_ties(std::span<PackedEdge> edges) const;
    void mark_edges();
    void rank_edges();
    std::size_t slot(Edge edge) const;

    const Metric& metric_;
    double threshold_; ///< The one asked for, or a value at which the complex is a cone if that is less.
    Band band_;
    std::vector<PackedEdge> edges_;
    std::vector<Word> present_;        ///< The lower triangle of the adjacency matrix.
    std::vector<Rank> present_before_; ///< The number of its bits before each word.
    std::vector<Rank> ranks_;          ///< In the order of those bits.
};

/// Throws InputError with the limit and the ways out. `what` is the subject of "needs".
[[noreturn]] void refuse_for_memory(const std::string& what, std::size_t bytes, std::size_t limit);

} // namespace scalelaw::numerics
