#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace scalelaw::numerics {

using PlanePoint = std::array<double, 2>;

/// A graph drawn in the plane. Each edge is two half-edges, `half` and `half ^ 1`, which leave its two ends.
class PlaneGraph {
public:
    using Half = std::uint32_t;
    static constexpr std::uint32_t removed = UINT32_MAX;

    std::size_t half_edges() const { return links_.size(); }

    /// `removed` for an edge that is gone.
    std::uint32_t from(Half half) const { return links_[half].from; }
    std::uint32_t to(Half half) const { return from(half ^ 1U); }

    /// The next half-edge anticlockwise, or clockwise, about its origin.
    Half turn_left(Half half) const { return links_[half].left; }
    Half turn_right(Half half) const { return links_[half].right; }

    /// The next half-edge round the face on its left.
    Half along_face(Half half) const { return turn_right(half ^ 1U); }

    /// A new edge, as yet tied to nothing at either end.
    Half add(std::uint32_t first, std::uint32_t second);

    /// Guibas and Stolfi's splice: joins the rings of two half-edges about their origins, or parts them.
    void splice(Half first, Half second);

    void remove(Half half);
    void reserve(std::size_t edges) { links_.reserve(2 * edges); }

private:
    struct Link {
        std::uint32_t from;
        Half left;
        Half right;
    };

    std::vector<Link> links_;
    std::vector<Half> spare_;
};

/// A Delaunay triangulation of two or more distinct points in ascending order, by divide and conquer (Guibas
/// and Stolfi 1985). Its predicates are exact, for any doubles.
PlaneGraph delaunay_graph(std::span<const PlanePoint> points);

/// Whether the way from a through b to c turns left, exactly.
bool turns_left(const PlanePoint& a, const PlanePoint& b, const PlanePoint& c);

} // namespace scalelaw::numerics
