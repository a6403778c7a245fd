#pragma once

#include "numerics/persistence/barcode.hpp"
#include "numerics/persistence/survey.hpp"

#include <map>
#include <optional>

namespace scalelaw::numerics {

/// H2, by the reduction of the boundaries of tetrahedra.
///
/// A triangle is named by its last edge and its third vertex. Nearly all are paired with a tetrahedron inside
/// that edge's lune; these pairs are never stored as columns, but are followed when met.
class Voids {
public:
    /// `apexes` is filled in by the surveys, and must be so for every edge since the oldest living class.
    Voids(const RankedEdges& edges, std::span<const Vertex> apexes) : edges_(edges), apexes_(apexes) {}

    bool any_alive() const { return oldest_alive_ < classes_.size(); }

    /// Keeps the forests of a survey, which start at edge `first`.
    void keep_forests(Rank first, LuneSurvey& survey);

    /// Records a class born with this triangle. Births come in order.
    void create(const CriticalSimplex& simplex);

    /// Reduces the boundary of a tetrahedron, which may kill a class.
    void kill_with(const CriticalSimplex& simplex);

    /// The bars of positive length, unsorted. Those alive never die.
    Diagram bars() const;

    /// The memory held for columns and forests.
    std::size_t bytes() const { return bytes_; }

private:
    /// The edge's rank, then a bit that is set until the simplex is known to be unpaired, then the vertex.
    using Cell = std::uint64_t;

    struct Class {
        Cell birth;
        std::optional<Rank> death{};
        // The rest of the boundary that killed it. Its cells are reduced to classes when it is first needed.
        std::vector<std::uint32_t> older_classes{};
        std::vector<Cell> older_cells{};
    };

    struct Forests {
        std::vector<ForestLink> links;
        std::vector<std::uint32_t> link_ends;
    };

    void push(Cell cell);
    std::optional<Cell> pop();
    void push_other_faces(Rank rank, Vertex one, Vertex other);
    Vertex parent_of(Rank rank, Vertex vertex) const;
    void follow_pairing(Cell cell);
    std::optional<std::size_t> pop_class();
    void toggle_class(std::size_t index);
    std::size_t youngest_marked();
    void add_killer_of(Class& dead);
    void record_death(Class& dying, Rank rank);

    const RankedEdges& edges_;
    std::span<const Vertex> apexes_;
    std::map<Rank, Forests> forests_;
    std::vector<Class> classes_;
    std::size_t oldest_alive_ = 0;
    Cell floor_ = 0; ///< Cells below it cannot reach a living class.

    // The column under reduction is the sum of a heap of cells, in which equal ones cancel, and a set of
    // classes.
    std::vector<Cell> column_;
    std::vector<Word> marks_;
    std::size_t marked_ = 0;
    std::size_t last_marked_word_ = 0; ///< An upper bound.

    std::size_t bytes_ = 0;
};

} // namespace scalelaw::numerics
