#include "numerics/persistence/ranked_edges.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace scalelaw::numerics {

inline std::size_t RankedEdges::slot(Edge edge) const {
    const std::size_t word = band_.lower_word_of(edge.high, edge.low);
    return present_before_[word] + std::popcount(present_[word] & (bit_of(edge.low) - 1));
}

RankedEdges::RankedEdges(Filtration& filtration)
    : metric_(filtration.metric()), band_(filtration.band()), present_(band_.lower_words()),
      present_before_(present_.size()) {
    edges_.reserve(filtration.size());
    for (Filtration::Stage& stage : filtration.stages()) {
        for (const auto& [key, edge] : filtration.take_sorted(stage)) {
            edges_.push_back(edge);
            present_[band_.lower_word_of(edge.high, edge.low)] |= bit_of(edge.low);
        }
    }
    std::transform_exclusive_scan(present_.begin(), present_.end(), present_before_.begin(), Rank{0},
                                  std::plus{},
                                  [](Word word) { return static_cast<Rank>(std::popcount(word)); });
    ranks_.resize(edges_.size());
    for (Rank rank = 0; rank < size(); ++rank) {
        ranks_[slot(edges_[rank])] = rank;
    }
}

Rank RankedEdges::rank(Vertex one, Vertex other) const {
    return ranks_[slot({std::max(one, other), std::min(one, other)})];
}

} // namespace scalelaw::numerics
