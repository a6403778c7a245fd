#include "numerics/persistence/lunes.hpp"

#include <algorithm>
#include <bit>

namespace scalelaw::numerics {
namespace {

Vertex lowest_vertex(std::size_t index, Word word) {
    return static_cast<Vertex>(index * word_bits + std::countr_zero(word));
}

Vertex highest_vertex(std::size_t index, Word word) {
    return static_cast<Vertex>(index * word_bits + word_bits - 1 - std::countl_zero(word));
}

} // namespace

LuneSurveyor::LuneSurveyor(const Filtration& filtration)
    : filtration_(filtration), adjacency_(filtration.band().total_words()),
      lune_(filtration.band().vertices() / word_bits + 1), reached_(lune_), grown_(lune_), scratch_(lune_) {
    for (std::size_t vertex = 0; vertex < filtration.band().vertices(); ++vertex) {
        adjacency_[filtration.band().word_of(vertex, vertex)] = bit_of(vertex);
        const auto word = static_cast<std::uint16_t>(vertex / word_bits);
        occupied_.push_back({word, static_cast<std::uint16_t>(word + 1)});
    }
}

inline LuneSurveyor::Words LuneSurveyor::common_words(Edge edge) const {
    return {std::max(occupied_[edge.high].first, occupied_[edge.low].first),
            std::min(occupied_[edge.high].last, occupied_[edge.low].last)};
}

inline void LuneSurveyor::toggle(Rank rank) {
    const Edge edge = filtration_.edge(rank);
    adjacency_[filtration_.band().word_of(edge.high, edge.low)] ^= bit_of(edge.low);
    adjacency_[filtration_.band().word_of(edge.low, edge.high)] ^= bit_of(edge.high);
    occupied_[edge.high].first = std::min<std::uint16_t>(occupied_[edge.high].first, edge.low / word_bits);
    occupied_[edge.low].last = std::max<std::uint16_t>(occupied_[edge.low].last, edge.high / word_bits + 1);
}

void LuneSurveyor::move_to(Rank rank) {
    for (Rank between = std::min(rank, entered_); between < std::max(rank, entered_); ++between) {
        toggle(between);
    }
    entered_ = rank;
}

inline const Word* LuneSurveyor::row(std::size_t vertex) const {
    return &adjacency_[filtration_.band().origin(vertex)];
}

inline bool LuneSurveyor::has_lune(Edge edge) const {
    const Word* high = row(edge.high);
    const Word* low = row(edge.low);
    // Common neighbours are likeliest between the two ends, so the search starts there.
    const Words words = common_words(edge);
    if (words.first >= words.last) {
        return false;
    }
    const auto middle =
        std::clamp<std::size_t>((edge.high + edge.low) / (2 * word_bits), words.first, words.last);
    for (std::size_t index = middle; index < words.last; ++index) {
        if ((high[index] & low[index]) != 0) {
            return true;
        }
    }
    for (std::size_t index = middle; index-- > words.first;) {
        if ((high[index] & low[index]) != 0) {
            return true;
        }
    }
    return false;
}

inline bool LuneSurveyor::find_lune(Edge edge) {
    const Word* high = row(edge.high);
    const Word* low = row(edge.low);
    Word* lune = lune_.data();
    std::size_t first = common_words(edge).first;
    std::size_t last = common_words(edge).last;
    for (std::size_t index = first; index < last; ++index) {
        lune[index] = high[index] & low[index];
    }
    while (first < last && lune[first] == 0) {
        ++first;
    }
    while (first < last && lune[last - 1] == 0) {
        --last;
    }
    first_word_ = first;
    last_word_ = last;
    return first < last;
}

inline Vertex LuneSurveyor::lowest_common(const Word* set, const Word* other) const {
    for (std::size_t index = first_word_; index < last_word_; ++index) {
        if (const Word common = set[index] & other[index]; common != 0) {
            return lowest_vertex(index, common);
        }
    }
    return no_vertex;
}

inline Vertex LuneSurveyor::lowest_of(const Word* set) const {
    return lowest_common(set, set);
}

/// A member from the middle of the set's range, and so of its extent along one axis.
inline Vertex LuneSurveyor::middle_of(const Word* set) const {
    const Vertex lowest = lowest_of(set);
    if (lowest == no_vertex) {
        return no_vertex;
    }
    std::size_t index = last_word_ - 1;
    while (set[index] == 0) {
        --index;
    }
    const std::size_t middle = (lowest + highest_vertex(index, set[index])) / 2;
    index = middle / word_bits;
    Word word = set[index] & ~(bit_of(middle) - 1);
    while (word == 0) {
        word = set[++index];
    }
    return lowest_vertex(index, word);
}

/// Moves the neighbours in `rest` to `taken`, and tells whether any vertex is left.
inline bool LuneSurveyor::split_by(const Word* neighbours, Word* rest, Word* taken) const {
    Word left = 0;
    for (std::size_t index = first_word_, last = last_word_; index < last; ++index) {
        const Word moved = rest[index] & neighbours[index];
        taken[index] |= moved;
        left |= rest[index] ^= moved;
    }
    return left != 0;
}

/// `visit` may remove members from the set, and returns whether to go on.
template <class Visit>
void LuneSurveyor::for_each_remaining(const Word* set, Visit visit) const {
    for (std::size_t index = first_word_; index < last_word_; ++index) {
        for (Word word = set[index]; word != 0; word = word & (word - 1) & set[index]) {
            if (!visit(lowest_vertex(index, word))) {
                return;
            }
        }
    }
}

/// Tells whether any vertex is left.
bool LuneSurveyor::remove_component(Vertex root, Word* rest) {
    Word* reached = reached_.data();
    const Word* neighbours = row(root);
    Word outside = 0;
    for (std::size_t index = first_word_, last = last_word_; index < last; ++index) {
        reached[index] = rest[index] & neighbours[index];
        outside |= rest[index] &= ~neighbours[index];
    }
    bool any_left = outside != 0;
    for (bool grew = true; grew && any_left;) {
        grew = false;
        // A reached neighbour of an unreached vertex lies at the frontier, where it covers most.
        for_each_remaining(rest, [&](Vertex vertex) {
            if (const Vertex bridge = lowest_common(row(vertex), reached); bridge != no_vertex) {
                any_left = split_by(row(bridge), rest, reached);
                grew = true;
            }
            return any_left;
        });
    }
    return any_left;
}

/// The lowest vertex of each component but the root's, ascending. It empties the set.
inline void LuneSurveyor::find_further_roots(Vertex root, Word* rest) {
    further_roots_.clear();
    while (remove_component(root, rest)) {
        root = further_roots_.emplace_back(lowest_of(rest));
    }
}

/// A vertex joined to the whole lune if there is one, which makes the lune a cone; else a near miss.
Vertex LuneSurveyor::find_central_vertex() {
    Word* candidates = scratch_.data();
    std::copy(&lune_[first_word_], lune_.data() + last_word_, &candidates[first_word_]);
    for (Vertex centre = middle_of(candidates);;) {
        const Word* neighbours = row(centre);
        std::size_t low = first_word_;
        while (low < last_word_ && (lune_[low] & ~neighbours[low]) == 0) {
            ++low;
        }
        if (low == last_word_) {
            return centre;
        }
        std::size_t high = last_word_ - 1;
        while ((lune_[high] & ~neighbours[high]) == 0) {
            --high;
        }
        const Word* one_missed = row(lowest_vertex(low, lune_[low] & ~neighbours[low]));
        const Word* other_missed = row(highest_vertex(high, lune_[high] & ~neighbours[high]));
        for (std::size_t index = first_word_, last = last_word_; index < last; ++index) {
            candidates[index] &= one_missed[index] & other_missed[index];
        }
        const Vertex next = middle_of(candidates);
        if (next == no_vertex) {
            return centre;
        }
        centre = next;
    }
}

/// A neighbour of the vertex in the grown part, or no_vertex. Sets the further roots of all those neighbours.
Vertex LuneSurveyor::find_attachments(Vertex vertex) {
    const Word* neighbours = row(vertex);
    for (std::size_t index = first_word_, last = last_word_; index < last; ++index) {
        scratch_[index] = grown_[index] & neighbours[index];
    }
    const Vertex parent = middle_of(scratch_.data());
    if (parent != no_vertex) {
        find_further_roots(parent, scratch_.data());
    }
    return parent;
}

/// Builds the lune up from the star of the apex, a vertex at a time. A vertex whose neighbours so far are
/// connected adds no loop; others wait as long as they can, and then add one for each further component.
void LuneSurveyor::grow_forest(Rank rank, Vertex apex, LuneSurvey& found) {
    Word* rest = lune_.data();
    const std::size_t first_link = found.links.size();
    const auto attach = [&](Vertex vertex, Vertex parent) {
        found.links.push_back({vertex, parent});
        rest[vertex / word_bits] ^= bit_of(vertex);
        grown_[vertex / word_bits] |= bit_of(vertex);
    };
    std::fill(&grown_[first_word_], grown_.data() + last_word_, 0);
    split_by(row(apex), rest, grown_.data());
    for (Vertex lowest = lowest_of(rest); lowest != no_vertex; lowest = lowest_of(rest)) {
        const std::size_t attached = found.links.size();
        Vertex waiting = no_vertex;
        for_each_remaining(rest, [&](Vertex vertex) {
            const Vertex parent = find_attachments(vertex);
            if (parent != no_vertex && further_roots_.empty()) {
                attach(vertex, parent);
            } else if (parent != no_vertex) {
                waiting = vertex;
            }
            return true;
        });
        if (found.links.size() > attached) {
            continue;
        }
        if (waiting != no_vertex) {
            attach(waiting, find_attachments(waiting));
            for (const Vertex root : further_roots_) {
                found.critical.push_back({rank, LuneDepth::loops, waiting, root});
            }
            continue;
        }
        found.critical.push_back({rank, LuneDepth::components, lowest});
        const Word* star = row(lowest);
        for_each_remaining(rest, [&](Vertex vertex) {
            if ((star[vertex / word_bits] & bit_of(vertex)) != 0) {
                attach(vertex, lowest);
            }
            return true;
        });
    }
    std::sort(found.links.begin() + static_cast<std::ptrdiff_t>(first_link), found.links.end(),
              [](ForestLink left, ForestLink right) { return left.vertex < right.vertex; });
}

LuneSurvey LuneSurveyor::survey(Rank first, Rank last, LuneDepth depth, std::span<Vertex> apexes) {
    LuneSurvey found;
    move_to(first);
    for (Rank rank = first; rank < last; toggle(rank++)) {
        const Edge edge = filtration_.edge(rank);
        if (!(depth == LuneDepth::emptiness ? has_lune(edge) : find_lune(edge))) {
            found.critical.push_back({rank, LuneDepth::emptiness});
            apexes[rank] = no_vertex;
        } else if (depth == LuneDepth::components) {
            apexes[rank] = middle_of(lune_.data());
            find_further_roots(apexes[rank], lune_.data());
            for (const Vertex root : further_roots_) {
                found.critical.push_back({rank, LuneDepth::components, root});
            }
        } else if (depth == LuneDepth::loops) {
            apexes[rank] = find_central_vertex();
            grow_forest(rank, apexes[rank], found);
        }
        if (depth == LuneDepth::loops) {
            found.link_ends.push_back(static_cast<std::uint32_t>(found.links.size()));
        }
    }
    entered_ = last;
    return found;
}

} // namespace scalelaw::numerics
