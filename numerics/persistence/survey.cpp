#include "numerics/persistence/survey.hpp"

namespace scalelaw::numerics {

LuneSurvey LuneSurveyor::survey(Rank first, Rank last, bool with_forests, std::span<Vertex> apexes) {
    for (Rank between = std::min(first, entered_); between < std::max(first, entered_); ++between) {
        graph_.toggle(edges_.edge(between));
    }
    LuneSurvey found;
    for (Rank rank = first; rank < last; graph_.toggle(edges_.edge(rank++))) {
        if (!lune_.find(edges_.edge(rank))) {
            found.critical.push_back({rank});
            apexes[rank] = no_vertex;
        } else if (with_forests) {
            apexes[rank] = lune_.grow_forest(rank, found.critical, found.links);
        } else {
            apexes[rank] = lune_.find_components();
            for (const Vertex root : lune_.further_roots()) {
                found.critical.push_back({rank, root});
            }
        }
        if (with_forests) {
            found.link_ends.push_back(static_cast<std::uint32_t>(found.links.size()));
        }
    }
    entered_ = last;
    return found;
}

} // namespace scalelaw::numerics
