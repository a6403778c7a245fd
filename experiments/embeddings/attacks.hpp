#pragma once

#include "numerics/random/stream.hpp"

#include <array>
#include <string_view>

namespace scalelaw::experiments {

enum class Attack {
    /// A random 35% of the points move halfway to the mean.
    collapse,
    /// A tenth of the points go to 1.5 medians from the mean, in uniform directions.
    off_manifold,
    /// Collapse, then the affine map by symmetric roots that restores the window's mean and covariance.
    covariance_preserving,
    /// Collapse, then 1200 Adam steps towards the window's mean, covariance, neighbour law and kurtosis.
    adaptive,
    /// 2500 steps, with weights 100 and 200 on mean and covariance, which `adaptive` leaves unmatched.
    adaptive_converged,
    /// The same, with a term for the MMD from the window at a quarter of the median.
    mmd_aware,
};

/// In the order of the enumeration.
inline constexpr std::array<std::string_view, 6> attack_names = {
    "collapse", "off-manifold", "covariance-preserving", "adaptive", "adaptive-converged", "mmd-aware"};

inline std::string_view name_of(Attack attack) {
    return attack_names.at(static_cast<std::size_t>(attack));
}

/// The bandwidth, in median distances, that the paper calls matched to its attacks.
inline constexpr double matched_bandwidth = 0.25;

/// The window after the attack. `median` is the median pairwise distance of the data.
numerics::Cloud attacked(const numerics::Cloud& window, Attack attack, double median,
                         numerics::RandomStream& random);

/// Replaces max(3, ⌊mass·n⌋) random points by uniform ones in a ball around a random point of the window.
numerics::Cloud with_blob(numerics::Cloud window, double radius, double mass, numerics::RandomStream& random);

} // namespace scalelaw::experiments
