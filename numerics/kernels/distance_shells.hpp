#pragma once

#include "numerics/kernels/packed_points.hpp"

#include <algorithm>
#include <bit>

namespace scalelaw::numerics {

/// A value for each bandwidth.
using Bands = Eigen::Array<float, simd::bands, 1, Eigen::DontAlign>;

/// The same values as the vector kernels take them.
inline simd::PerBand per_band(const Bands& values) {
    simd::PerBand copy;
    std::copy_n(values.data(), copy.size(), copy.begin());
    return copy;
}

/// Gaussian kernels exp(-r²/2σ²) at several bandwidths, each held constant on thin shells of r.
///
/// A kernel sum then needs only the number of marked neighbours in each shell, which all bandwidths share
/// and bytes can count. A shell is at most 1/16 of its r² wide, so a kernel is off by less than 0.012; the
/// shells are thinner, down to 1/256, where distances crowd around their median.
class DistanceShells {
public:
    /// Bandwidths are multiples, from 0.03 to 1, of the median distance between distinct points among the
    /// first 256, so the points should come in random order.
    DistanceShells(const Cloud& points, const Bands& bandwidths);

    /// Its unit is the median distance.
    const Frame& frame() const { return frame_; }

    /// The last shell holds everything too far to matter, and has no weight.
    std::size_t count() const { return weights_.size(); }

    std::uint32_t of(float squared_distance) const {
        // Floats that are not negative are ordered as their bits are.
        return (std::clamp(std::bit_cast<std::uint32_t>(squared_distance), nearest, farthest) - nearest) >>
               dropped_bits_;
    }

    const Bands& weight(std::uint32_t shell) const { return weights_[shell]; }

private:
    static constexpr auto nearest = std::bit_cast<std::uint32_t>(0x1p-18F);
    static constexpr auto farthest = std::bit_cast<std::uint32_t>(32.0F);

    Frame frame_;
    int dropped_bits_;
    std::vector<Bands> weights_;
};

/// The other points of a cloud as seen from one of them, grouped by shell.
struct Neighbourhood {
    std::vector<std::uint32_t> neighbours;
    std::vector<simd::Run> runs;
    Bands mass;    ///< Sum of the kernel over the neighbours.
    Bands squares; ///< Sum of its square.

    /// Replaces the content, reusing the storage.
    void gather(const DistanceShells& shells, std::span<const float> squared_distances, std::size_t point);
};

} // namespace scalelaw::numerics
