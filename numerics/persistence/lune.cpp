#include "numerics/persistence/lune.hpp"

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

Lune::Lune(const Graph& graph)
    : graph_(graph), lune_(graph.vertices() / word_bits + 1), reached_(lune_), grown_(lune_),
      scratch_(lune_) {}

bool Lune::find(Edge edge) {
    const Word* high = row(edge.high);
    const Word* low = row(edge.low);
    Word* lune = lune_.data();
    std::size_t first = graph_.common_words(edge).first;
    std::size_t last = graph_.common_words(edge).last;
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

inline Vertex Lune::lowest_common(const Word* set, const Word* other) const {
    for (std::size_t index = first_word_; index < last_word_; ++index) {
        if (const Word common = set[index] & other[index]; common != 0) {
            return lowest_vertex(index, common);
        }
    }
    return no_vertex;
}

inline Vertex Lune::lowest_of(const Word* set) const {
    return lowest_common(set, set);
}

/// A member from the middle of the set's range, and so of its extent along one axis.
inline Vertex Lune::middle_of(const Word* set) const {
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
inline bool Lune::split_by(const Word* neighbours, Word* rest, Word* taken) const {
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
void Lune::for_each_remaining(const Word* set, Visit visit) const {
    for (std::size_t index = first_word_; index < last_word_; ++index) {
        for (Word word = set[index]; word != 0; word = word & (word - 1) & set[index]) {
            if (!visit(lowest_vertex(index, word))) {
                return;
            }
        }
    }
}

/// Tells whether any vertex is left.
bool Lune::remove_component(Vertex root, Word* rest) {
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
inline void Lune::find_further_roots(Vertex root, Word* rest) {
    further_roots_.clear();
    while (remove_component(root, rest)) {
        root = further_roots_.emplace_back(lowest_of(rest));
    }
}

Vertex Lune::find_components() {
    const Vertex apex = middle_of(lune_.data());
    find_further_roots(apex, lune_.data());
    return apex;
}

/// A vertex joined to the whole lune if there is one, which makes the lune a cone; else a near miss.
Vertex Lune::find_central_vertex() {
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
Vertex Lune::find_attachments(Vertex vertex) {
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
Vertex Lune::grow_forest(Rank rank, std::vector<CriticalSimplex>& critical, std::vector<ForestLink>& links) {
    const Vertex apex = find_central_vertex();
    Word* rest = lune_.data();
    const std::size_t first_link = links.size();
    const auto attach = [&](Vertex vertex, Vertex parent) {
        links.push_back({vertex, parent});
        rest[vertex / word_bits] ^= bit_of(vertex);
        grown_[vertex / word_bits] |= bit_of(vertex);
    };
    std::fill(&grown_[first_word_], grown_.data() + last_word_, 0);
    split_by(row(apex), rest, grown_.data());
    for (Vertex lowest = lowest_of(rest); lowest != no_vertex; lowest = lowest_of(rest)) {
        const std::size_t attached = links.size();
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
        if (links.size() > attached) {
            continue;
        }
        if (waiting != no_vertex) {
            attach(waiting, find_attachments(waiting));
            for (const Vertex root : further_roots_) {
                critical.push_back({rank, waiting, root});
            }
            continue;
        }
        critical.push_back({rank, lowest});
        const Word* star = row(lowest);
        for_each_remaining(rest, [&](Vertex vertex) {
            if ((star[vertex / word_bits] & bit_of(vertex)) != 0) {
                attach(vertex, lowest);
            }
            return true;
        });
    }
    std::sort(links.begin() + static_cast<std::ptrdiff_t>(first_link), links.end(),
              [](ForestLink left, ForestLink right) { return left.vertex < right.vertex; });
    return apex;
}

} // namespace scalelaw::numerics
