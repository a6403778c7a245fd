#pragma once

#include "numerics/persistence/graph.hpp"

#include <limits>

// The lune of an edge is the flag complex on the vertices already joined to both its ends when it enters.
// The edge cones off the suspension of its lune, so homology can change only where the lune is empty (H0 and
// H1), is disconnected (H1 and H2) or has a loop (H2 and H3). For H1 this is the reduced complex of Koyama,
// Mémoli, Robins and Turner, arXiv:2307.16333.

namespace scalelaw::numerics {

inline constexpr Vertex no_vertex = std::numeric_limits<Vertex>::max();

/// An edge of the spanning forest of a lune. A root is its own parent.
struct ForestLink {
    Vertex vertex;
    Vertex parent;
};

/// A simplex that may change homology. It is its edge alone; or the triangle with `first`, the root of a
/// further component of the lune; or the tetrahedron with `first` and `second`, which close a loop there.
struct CriticalSimplex {
    Rank edge;
    Vertex first = no_vertex;
    Vertex second = no_vertex;

    int dimension() const { return first == no_vertex ? 1 : second == no_vertex ? 2 : 3; }
};

/// The lune of one edge after another, in a graph that does not hold that edge yet.
class Lune {
public:
    explicit Lune(const Graph& graph);

    /// Moves to the edge's lune, and tells whether it has a vertex. If so, one of the others may be called.
    bool find(Edge edge);

    /// Returns the apex, a vertex of one component, and sets the further roots.
    Vertex find_components();

    /// A vertex of each component but the apex's, ascending.
    std::span<const Vertex> further_roots() const { return further_roots_; }

    /// Returns the apex, and appends the critical triangles and tetrahedra, and the links of a spanning
    /// forest by vertex. A vertex that is not listed has the apex as its parent.
    Vertex grow_forest(Rank rank, std::vector<CriticalSimplex>& critical, std::vector<ForestLink>& links);

private:
    const Word* row(std::size_t vertex) const { return graph_.row(vertex); }

    Vertex lowest_of(const Word* set) const;
    Vertex middle_of(const Word* set) const;
    Vertex lowest_common(const Word* set, const Word* other) const;
    bool split_by(const Word* neighbours, Word* rest, Word* taken) const;
    template <class Visit>
    void for_each_remaining(const Word* set, Visit visit) const;

    bool remove_component(Vertex root, Word* rest);
    void find_further_roots(Vertex root, Word* rest);
    Vertex find_central_vertex();
    Vertex find_attachments(Vertex vertex);

    const Graph& graph_;

    // Sets of vertices, of which only the words of the current lune are meaningful.
    std::size_t first_word_ = 0;
    std::size_t last_word_ = 0;
    std::vector<Word> lune_;
    std::vector<Word> reached_;
    std::vector<Word> grown_;
    std::vector<Word> scratch_;
    std::vector<Vertex> further_roots_;
};

} // namespace scalelaw::numerics
