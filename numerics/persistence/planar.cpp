#include "numerics/persistence/planar.hpp"

#include "numerics/core/call.hpp"
#include "numerics/persistence/memory_limit.hpp"
#include "numerics/persistence/polygon.hpp"

#include <algorithm>
#include <boost/sort/pdqsort/pdqsort.hpp>
#include <cmath>
#include <numeric>
#include <utility>

namespace scalelaw::numerics {

namespace {
using Half = PlaneGraph::Half;

/// Removes each edge that has a point nearer to both its ends than they are to each other.
void keep_relative_neighbours(PlaneGraph& graph, std::span<const PlanePoint> points) {
    std::vector<Half> blocked;
    std::vector<Half> seen_for(points.size(), PlaneGraph::removed);
    std::vector<Half> pending;
    for (Half edge = 0; edge < graph.half_edges(); edge += 2) {
        if (graph.from(edge) == PlaneGraph::removed) {
            continue;
        }
        const PlanePoint& first = points[graph.from(edge)];
        const PlanePoint& second = points[graph.to(edge)];
        const double length = squared_distance(first, second);
        const auto blocks = [&](Half half) {
            return std::max(squared_distance(first, points[graph.to(half)]),
                            squared_distance(second, points[graph.to(half)])) < length;
        };
        bool found = blocks(graph.turn_left(edge)) || blocks(graph.turn_right(edge));
        // The points of a disk are connected by the Delaunay edges within it.
        seen_for[graph.from(edge)] = edge;
        for (pending.assign(1, edge); !found && !pending.empty();) {
            const Half start = pending.back();
            pending.pop_back();
            for (Half half = graph.turn_left(start); half != start && !found; half = graph.turn_left(half)) {
                if (std::exchange(seen_for[graph.to(half)], edge) != edge &&
                    squared_distance(first, points[graph.to(half)]) < length) {
                    found = blocks(half);
                    pending.push_back(half ^ 1U);
                }
            }
        }
        if (found) {
            blocked.push_back(edge);
        } else if (edge % 1024 == 0) {
            stop_if_cancelled();
        }
    }
    for (const Half edge : blocked) {
        graph.remove(edge);
    }
}

/// The half-edge from the first point that has the outer face on its left. All other points are to its right
/// or above.
Half outer_half_edge(const PlaneGraph& graph, std::span<const PlanePoint> points) {
    Half best = 0;
    while (graph.from(best) != 0) {
        ++best;
    }
    for (Half start = best, half = graph.turn_left(start); half != start; half = graph.turn_left(half)) {
        best = turns_left(points[0], points[graph.to(best)], points[graph.to(half)]) ? half : best;
    }
    return best;
}

struct Faces {
    std::vector<std::uint32_t> on_left; ///< Of each half-edge.
    std::vector<double> filled_at; ///< A squared length. The outer face is the first, and is never filled.
};

Faces faces_of(const PlaneGraph& graph, std::span<const PlanePoint> points, std::size_t memory_limit) {
    Faces faces{std::vector(graph.half_edges(), PlaneGraph::removed), {}};
    std::vector<PlanePoint> corners;
    const auto walk = [&](Half start) {
        corners.clear();
        for (Half half = start; faces.on_left[half] == PlaneGraph::removed; half = graph.along_face(half)) {
            faces.on_left[half] = static_cast<std::uint32_t>(faces.filled_at.size());
            corners.push_back(points[graph.from(half)]);
        }
        faces.filled_at.push_back(faces.filled_at.empty() ? never : filling_length(corners, memory_limit));
    };
    walk(outer_half_edge(graph, points));
    for (Half half = 0; half < graph.half_edges(); ++half) {
        if (graph.from(half) != PlaneGraph::removed && faces.on_left[half] == PlaneGraph::removed) {
            walk(half);
        }
    }
    return faces;
}

/// In squared lengths. From the longest edge down, an edge either joins two faces, or belongs to the spanning
/// tree.
Barcode bars_by_duality(const PlaneGraph& graph, std::span<const PlanePoint> points, const Faces& faces) {
    std::vector<std::pair<double, Half>> edges;
    for (Half edge = 0; edge < graph.half_edges(); edge += 2) {
        if (graph.from(edge) != PlaneGraph::removed) {
            edges.emplace_back(squared_distance(points[graph.from(edge)], points[graph.to(edge)]), edge);
        }
    }
    boost::sort::pdqsort_branchless(edges.begin(), edges.end(), [](const auto& left, const auto& right) {
        return left.first > right.first;
    });
    std::vector<std::uint32_t> parents(faces.filled_at.size());
    std::ranges::iota(parents, 0);
    const auto root_of = [&](std::uint32_t face) {
        while (parents[face] != face) {
            face = parents[face] = parents[parents[face]];
        }
        return face;
    };
    Barcode barcode{{{0, never}}, {}};
    for (const auto& [length, edge] : edges) {
        std::uint32_t earlier = root_of(faces.on_left[edge]);
        std::uint32_t later = root_of(faces.on_left[edge ^ 1U]);
        if (earlier == later) {
            barcode[0].push_back({0, length});
            continue;
        }
        if (faces.filled_at[earlier] > faces.filled_at[later]) {
            std::swap(earlier, later);
        }
        parents[earlier] = later;
        barcode[1].push_back({length, faces.filled_at[earlier]});
    }
    return barcode;
}

} // namespace

Barcode planar_barcode(const Cloud& points, double threshold, std::size_t memory_limit) {
    constexpr std::size_t bytes_for_a_point = 200;
    if (const std::size_t bytes = bytes_for_a_point * points.rows(); bytes > memory_limit) {
        throw PastMemoryLimit("the triangulation", bytes, memory_limit);
    }
    // An exact change of unit keeps fourth powers of the differences in range.
    int exponent = 0;
    std::frexp(points.cwiseAbs().maxCoeff(), &exponent);
    const double unit = std::ldexp(1.0, std::max(exponent - 250, -1000));
    std::vector<PlanePoint> sorted(points.rows());
    for (Eigen::Index row = 0; row < points.rows(); ++row) {
        sorted[row] = {points(row, 0) / unit, points(row, 1) / unit};
    }
    boost::sort::pdqsort(sorted.begin(), sorted.end(), [](const PlanePoint& left, const PlanePoint& right) {
        return left[0] < right[0] || (left[0] == right[0] && left[1] < right[1]);
    });
    sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
    if (sorted.size() < 2) {
        return {{{0, never}}, {}};
    }

    PlaneGraph graph = delaunay_graph(sorted);
    keep_relative_neighbours(graph, sorted);
    Barcode barcode = bars_by_duality(graph, sorted, faces_of(graph, sorted, memory_limit));
    for (Diagram& diagram : barcode) {
        for (Bar& bar : diagram) {
            bar = {std::sqrt(bar.birth) * unit, std::sqrt(bar.death) * unit};
        }
        std::erase_if(diagram,
                      [&](const Bar& bar) { return bar.birth >= bar.death || bar.birth > threshold; });
        for (Bar& bar : diagram) {
            if (bar.death > threshold) {
                bar.death = never;
            }
        }
    }
    sort_bars(barcode[1]); // Those of H0 are in order already.
    return barcode;
}

} // namespace scalelaw::numerics
