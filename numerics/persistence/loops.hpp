#pragma once

#include "numerics/persistence/barcode.hpp"
#include "numerics/persistence/graph.hpp"

#include <boost/container/small_vector.hpp>
#include <boost/unordered/unordered_flat_map.hpp>

namespace scalelaw::numerics {

/// H1, by keeping a cocycle for each living class (de Silva, Morozov and Vejdemo-Johansson 2011).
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
    using Classes = boost::container::small_vector<std::uint32_t, 2>; ///< Ascending, so the youngest is last.
    using AnnotationId = std::uint32_t;
    static constexpr AnnotationId none = 0;

    /// Shared by the edges that took it over from one another.
    struct Annotation {
        Classes classes;
        std::vector<Edge> edges{};
    };

    struct Class {
        Bar bar;
        std::vector<AnnotationId> holders{}; ///< All that hold the class, among some that no longer do.
    };

    AnnotationId annotation_of(Vertex one, Vertex other) const;
    AnnotationId new_annotation(Classes classes);
    void annotate(Edge edge, AnnotationId id);
    void add_to(AnnotationId id, const Classes& boundary);

    const Metric& metric_;
    std::vector<Class> classes_;
    std::size_t alive_ = 0;
    std::vector<Annotation> annotations_;
    std::size_t entries_ = 0; ///< In all the lists of holders.

    Graph annotated_;
    std::vector<Vertex> annotated_degrees_;
    boost::unordered_flat_map<std::uint32_t, AnnotationId> ids_; ///< By an edge's two ends.
};

} // namespace scalelaw::numerics
