#pragma once

#include "numerics/persistence/lune.hpp"
#include "numerics/persistence/ranked_edges.hpp"

namespace scalelaw::numerics {

/// What was found in the lunes of a run of consecutive edges.
struct LuneSurvey {
    std::vector<CriticalSimplex> critical; ///< In order of entry.

    /// The links of each edge's forest in turn, and where each edge's links end.
    std::vector<ForestLink> links;
    std::vector<std::uint32_t> link_ends;
};

/// Examines lunes on a graph of its own. One for each thread.
class LuneSurveyor {
public:
    LuneSurveyor(const RankedEdges& edges, const Band& band) : edges_(edges), graph_(band), lune_(graph_) {}
    LuneSurveyor(const LuneSurveyor&) = delete;
    LuneSurveyor& operator=(const LuneSurveyor&) = delete;

    /// Edges first, ..., last - 1. Sets `apexes[rank]` to the lune's apex, or to no_vertex. Without forests
    /// it finds no tetrahedra.
    LuneSurvey survey(Rank first, Rank last, bool with_forests, std::span<Vertex> apexes);

private:
    const RankedEdges& edges_;
    Graph graph_; ///< Of the edges before `entered_`.
    Rank entered_ = 0;
    Lune lune_;
};

} // namespace scalelaw::numerics
