#include "numerics/persistence/voids.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace scalelaw::numerics {
namespace {

constexpr std::uint64_t maybe_paired = 1U << 16U;

std::uint64_t unpaired_cell(Rank rank, Vertex vertex) {
    return std::uint64_t{rank} << 32U | vertex;
}

std::uint64_t fresh_cell(Rank rank, Vertex vertex) {
    return unpaired_cell(rank, vertex) | maybe_paired;
}

Rank rank_of_cell(std::uint64_t cell) {
    return static_cast<Rank>(cell >> 32U);
}

} // namespace

void Voids::keep_forests(Rank first, LuneSurvey& survey) {
    if (!survey.links.empty()) {
        bytes_ += survey.links.size() * sizeof(ForestLink) + survey.link_ends.size() * sizeof(std::uint32_t);
        survey.links.shrink_to_fit();
        forests_[first] = {std::move(survey.links), std::move(survey.link_ends)};
    }
}

void Voids::create(const CriticalSimplex& simplex) {
    classes_.push_back({unpaired_cell(simplex.edge, simplex.first)});
    marks_.resize(classes_.size() / word_bits + 1);
    bytes_ += sizeof(Class);
}

inline void Voids::push(Cell cell) {
    if (cell >= floor_) {
        column_.push_back(cell);
        std::push_heap(column_.begin(), column_.end());
    }
}

inline std::optional<Voids::Cell> Voids::pop() {
    while (!column_.empty()) {
        const Cell top = column_.front();
        bool odd = false;
        for (; !column_.empty() && column_.front() == top; odd = !odd) {
            std::pop_heap(column_.begin(), column_.end());
            column_.pop_back();
        }
        if (odd) {
            return top;
        }
    }
    return std::nullopt;
}

/// The two older triangles of the tetrahedron on an edge and an edge of its lune.
void Voids::push_other_faces(Rank rank, Vertex one, Vertex other) {
    const Edge edge = edges_.edge(rank);
    const Rank across = edges_.rank(one, other);
    for (const Vertex end : {edge.high, edge.low}) {
        push(std::max({fresh_cell(across, end), fresh_cell(edges_.rank(end, one), other),
                       fresh_cell(edges_.rank(end, other), one)}));
    }
}

Vertex Voids::parent_of(Rank rank, Vertex vertex) const {
    auto block = forests_.upper_bound(rank);
    if (block == forests_.begin()) {
        return apexes_[rank];
    }
    const auto& [first, forests] = *--block;
    const std::size_t place = rank - first;
    if (place >= forests.link_ends.size()) {
        return apexes_[rank];
    }
    const auto end = forests.links.begin() + forests.link_ends[place];
    const auto link =
        std::partition_point(forests.links.begin() + (place == 0 ? 0 : forests.link_ends[place - 1]), end,
                             [&](ForestLink entry) { return entry.vertex < vertex; });
    return link != end && link->vertex == vertex ? link->parent : apexes_[rank];
}

/// Replaces a triangle by the other faces of its coface, the tetrahedron on its vertex's parent.
void Voids::follow_pairing(Cell cell) {
    const Rank rank = rank_of_cell(cell);
    const auto vertex = static_cast<Vertex>(cell);
    const Vertex partner = parent_of(rank, vertex);
    if (partner == vertex) {
        push(unpaired_cell(rank, vertex));
    } else {
        if (partner != apexes_[rank]) { // The apex's triangle is paired with the edge, and creates nothing.
            push(fresh_cell(rank, partner));
        }
        push_other_faces(rank, vertex, partner);
    }
}

/// Takes cells off the heap until one is the birth of a class.
std::optional<std::size_t> Voids::pop_class() {
    while (const std::optional<Cell> cell = pop()) {
        if ((*cell & maybe_paired) != 0) {
            follow_pairing(*cell);
            continue;
        }
        const auto born = std::partition_point(classes_.begin(), classes_.end(),
                                               [&](const Class& entry) { return entry.birth < *cell; });
        // Otherwise it killed a class one dimension down, and is never the last simplex of a cycle.
        if (born != classes_.end() && born->birth == *cell) {
            return born - classes_.begin();
        }
    }
    return std::nullopt;
}

inline void Voids::toggle_class(std::size_t index) {
    const Word now = (marks_[index / word_bits] ^= bit_of(index)) & bit_of(index);
    marked_ += now != 0 ? 1 : -1;
    last_marked_word_ = std::max(last_marked_word_, index / word_bits);
}

/// Some class must be marked.
inline std::size_t Voids::youngest_marked() {
    while (marks_[last_marked_word_] == 0) {
        --last_marked_word_;
    }
    return last_marked_word_ * word_bits + std::bit_width(marks_[last_marked_word_]) - 1;
}

void Voids::add_killer_of(Class& dead) {
    if (!dead.older_cells.empty()) {
        bytes_ -= dead.older_cells.size() * sizeof(Cell);
        // The cells are in descending order, which is a heap.
        std::erase_if(dead.older_cells, [&](Cell cell) { return cell < floor_; });
        std::vector<Cell> set_aside = std::exchange(column_, std::exchange(dead.older_cells, {}));
        while (const std::optional<std::size_t> older = pop_class()) {
            dead.older_classes.push_back(static_cast<std::uint32_t>(*older));
            bytes_ += sizeof(std::uint32_t);
        }
        column_ = std::move(set_aside);
    }
    for (const std::uint32_t older : dead.older_classes) {
        if (older >= oldest_alive_) {
            toggle_class(older);
        }
    }
}

void Voids::record_death(Class& dying, Rank rank) {
    dying.death = rank;
    while (const std::optional<Cell> cell = pop()) {
        dying.older_cells.push_back(*cell);
    }
    while (marked_ > 0) {
        toggle_class(dying.older_classes.emplace_back(youngest_marked()));
    }
    bytes_ += dying.older_cells.size() * sizeof(Cell) + dying.older_classes.size() * sizeof(std::uint32_t);
    while (any_alive() && classes_[oldest_alive_].death) {
        ++oldest_alive_;
    }
}

void Voids::kill_with(const CriticalSimplex& simplex) {
    if (!any_alive()) {
        return;
    }
    floor_ = classes_[oldest_alive_].birth;
    push(fresh_cell(simplex.edge, simplex.first));
    push(fresh_cell(simplex.edge, simplex.second));
    push_other_faces(simplex.edge, simplex.first, simplex.second);
    // The heap is worked off only as far as it takes to know the youngest class.
    for (std::size_t heap_below = classes_.size(); marked_ > 0 || !column_.empty();) {
        if (!column_.empty() && (marked_ == 0 || youngest_marked() < heap_below)) {
            if (const std::optional<std::size_t> next = pop_class()) {
                toggle_class(heap_below = *next);
            }
            continue;
        }
        const std::size_t youngest = youngest_marked();
        toggle_class(youngest);
        if (!classes_[youngest].death) {
            record_death(classes_[youngest], simplex.edge);
            return;
        }
        add_killer_of(classes_[youngest]);
    }
}

Diagram Voids::bars() const {
    Diagram diagram;
    for (const Class& entry : classes_) {
        const Bar bar{edges_.value(rank_of_cell(entry.birth)),
                      entry.death ? edges_.value(*entry.death) : never};
        if (bar.birth < bar.death) {
            diagram.push_back(bar);
        }
    }
    return diagram;
}

} // namespace scalelaw::numerics
