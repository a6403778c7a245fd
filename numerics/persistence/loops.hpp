#pragma once

#include "numerics/persistence/annotations.hpp"
#include "numerics/persistence/barcode.hpp"
#include "numerics/persistence/graph.hpp"

namespace scalelaw::numerics {

/// H1, by keeping a cocycle for each living class.
///
/// An edge's annotation is the set of classes whose cocycles hold it. Most edges have none, and a triangle of
/// such edges can kill nothing.
class Loops {
public:
    Loops(const Metric& metric, const Band& band);

    bool any_alive() const { return alive_ > 0; }

    /// Whether a triangle on this edge, which is about to enter the graph, has an annotated side.
    bool reach(Edge edge, const Graph& graph) const;

    /// Enters an edge that closes a loop and has an empty lune.
    void create(Edge edge);

    /// Enters an edge together with its triangle on the apex.
    void extend(Edge edge, Vertex apex);

    /// Enters a further triangle on the last edge, and tells whether it kills a class.
    bool kill_with(Edge edge, Vertex root);

    /// The bars of positive length, unsorted. Those alive never die.
    Diagram bars() const;

    std::size_t bytes() const;

private:
    using Id = Annotations::Id;

    Id annotation_of(Vertex one, Vertex other) const;
    void annotate(Edge edge, Id id);

    const Metric& metric_;
    Diagram classes_;
    std::size_t alive_ = 0;
    Annotations annotations_;

    // Edges that took an annotation over from one another share it.
    boost::unordered_flat_map<std::uint32_t, Id> ids_; ///< By an edge's two ends.
    std::vector<boost::container::small_vector<Edge, 2>> edges_with_;
    Graph annotated_;
    std::vector<Vertex> annotated_degrees_;
};

} // namespace scalelaw::numerics
