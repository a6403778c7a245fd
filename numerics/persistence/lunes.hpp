#pragma once

#include "numerics/persistence/filtration.hpp"

#include <limits>

// The lune of an edge is the flag complex on the vertices already joined to both its ends when it enters.
// The edge cones off the suspension of its lune, so homology can change only where the lune is empty (H0 and
// H1), is disconnected (H1 and H2) or has a loop (H2 and H3). For H1 this is the reduced complex of Koyama,
// Mémoli, Robins and Turner, arXiv:2307.16333.

namespace scalelaw::numerics {

inline constexpr Vertex no_vertex = std::numeric_limits<Vertex>::max();

/// How closely lunes are examined. Each level includes those before it.
enum class LuneDepth { emptiness, components, loops };

/// A simplex that may change homology: the edge alone at the depth `emptiness`; with `first`, the root of a
/// further component, at `components`; with `first` and `second`, which close a loop, at `loops`.
struct CriticalSimplex {
    Rank edge;
    LuneDepth depth;
    Vertex first = no_vertex;
    Vertex second = no_vertex;
};

/// An edge of the spanning forest of a lune. A root is its own parent.
struct ForestLink {
    Vertex vertex;
    Vertex parent;
};

/// What was found in a run of consecutive edges.
struct LuneSurvey {
    std::vector<CriticalSimplex> critical; ///< In order of entry.

    /// At the depth `loops`: the links of each edge in turn, by vertex, and where each edge's links end.
    /// A vertex that is not listed has the lune's apex as its parent.
    std::vector<ForestLink> links;
    std::vector<std::uint32_t> link_ends;
};

/// Examines lunes on an adjacency matrix of bits. One for each thread.
class LuneSurveyor {
public:
    explicit LuneSurveyor(const Filtration& filtration);

    /// Edges first, ..., last - 1. From the depth `components` on, `apexes[rank]` is set to the root of the
    /// lune's first component, or to no_vertex.
    LuneSurvey survey(Rank first, Rank last, LuneDepth depth, std::span<Vertex> apexes);

private:
    /// Words first, ..., last - 1 of a row.
    struct Words {
        std::uint16_t first;
        std::uint16_t last;
    };

    Words common_words(Edge edge) const;
    void toggle(Rank rank);
    void move_to(Rank rank);
    const Word* row(std::size_t vertex) const;

    bool find_lune(Edge edge);
    bool has_lune(Edge edge) const;

    Vertex lowest_of(const Word* set) const;
    Vertex middle_of(const Word* set) const;
    Vertex lowest_common(const Word* set, const Word* other) const;
    bool split_by(const Word* neighbours, Word* rest, Word* taken) const;
    template <class Visit>
    void for_each_remaining(const Word* set, Visit visit) const;

    bool remove_component(Vertex root, Word* rest);
    void find_further_roots(Vertex root, Word* rest);
    Vertex find_central_vertex();
    void grow_forest(Rank rank, Vertex apex, LuneSurvey& found);
    Vertex find_attachments(Vertex vertex);

    const Filtration& filtration_;
    std::vector<Word> adjacency_; ///< Closed neighbourhoods under the edges before `entered_`.
    std::vector<Words> occupied_; ///< Where each row has ever had a bit: far less than its band, at first.
    Rank entered_ = 0;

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
