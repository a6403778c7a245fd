#pragma once

#include "numerics/persistence/filtration.hpp"

namespace scalelaw::numerics {

/// All the edges of a filtration in order, and the way back from an edge to its rank.
class RankedEdges {
public:
    /// Empties the filtration's stages.
    explicit RankedEdges(Filtration& filtration);

    Rank size() const { return static_cast<Rank>(edges_.size()); }
    Edge edge(Rank rank) const { return edges_[rank]; }
    double value(Rank rank) const { return metric_.edge_value(edges_[rank]); }

    /// The ends may come in either order.
    Rank rank(Vertex one, Vertex other) const;

private:
    std::size_t slot(Edge edge) const;

    const Metric& metric_;
    const Band& band_;
    std::vector<Edge> edges_;
    std::vector<Word> present_;        ///< The lower triangle of the adjacency matrix.
    std::vector<Rank> present_before_; ///< The number of its bits before each word.
    std::vector<Rank> ranks_;          ///< In the order of those bits.
};

} // namespace scalelaw::numerics
