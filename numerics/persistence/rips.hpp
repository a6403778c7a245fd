#pragma once

#include "numerics/core/cloud.hpp"
#include "numerics/persistence/barcode.hpp"

#include <span>

namespace scalelaw::numerics {

inline constexpr std::size_t max_rips_points = 65'535;

/// For H0 and H1 of points in the plane, without vertex values.
inline constexpr std::size_t max_planar_points = 100'000'000;

/// 4 GiB, or half of the machine's or the container's memory if that is less.
std::size_t default_rips_memory();

struct RipsOptions {
    int max_dimension = 1; ///< 0, 1 or 2.

    /// Only simplices up to this value enter. A class that is alive there never dies.
    double threshold = never;

    /// Empty, or the value at which each point enters; an edge then enters at the greatest of its length and
    /// the values of its ends. For edges at half their length, halve the cloud.
    std::vector<double> vertex_values{};

    std::size_t memory_limit = default_rips_memory(); ///< In bytes.
};

/// The Vietoris-Rips barcode over Z/2, with an edge entering at its Euclidean length. It is exact for the
/// lengths as computed in double precision. Bars of no length are left out, and the rest are as by sort_bars.
/// Throws InputError for bad options or values, and for a complex past the limits of points or memory.
Barcode rips_barcode(const Cloud& points, const RipsOptions& options = {});

/// Its H1 alone.
Diagram rips_loops(const Cloud& points);

/// The barcode from distances in the order of pairwise_distances. They need not obey the triangle inequality,
/// and an infinite one is an edge that never enters.
Barcode rips_barcode_of_distances(std::span<const double> distances, const RipsOptions& options = {});

/// H1 of the DTM filtration: a point enters at its rms distance to the nearest tenth of the others, and an
/// edge once both ends are in, but not before half its length.
Diagram dtm_loops(const Cloud& points);

} // namespace scalelaw::numerics
