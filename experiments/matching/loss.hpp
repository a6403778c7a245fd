#pragma once

#include "numerics/optimisation/adam.hpp"

#include <array>
#include <string_view>

// Section 4: moving the points of one cloud until its statistics are those of another.

namespace scalelaw::experiments {

/// The weight of each term of the loss. A term of weight 0 is not computed.
struct MatchingWeights {
    double mean = 0;       ///< |Δmean|²
    double covariance = 0; ///< ‖ΔΣ‖², in the Frobenius norm
    double neighbours = 0; ///< The mean squared difference of the sorted distances to nearest neighbours
    double kurtosis = 0;   ///< (Δb)², for Mardia's b
    double pairwise = 0;   ///< The mean squared difference of all sorted distances
    int neighbour_count = 8;
};

/// Each level adds a term to those before it.
enum class MatchingLevel { mean, covariance, neighbours, kurtosis, pairwise };

inline constexpr std::array matching_levels{MatchingLevel::mean, MatchingLevel::covariance,
                                            MatchingLevel::neighbours, MatchingLevel::kurtosis,
                                            MatchingLevel::pairwise};

std::string_view name_of(MatchingLevel level);

/// The paper's weights, 1, 1, 5, 0.1 and 5, as far as the level.
MatchingWeights weights_through(MatchingLevel level);

/// The loss and its analytic gradient, for clouds of the target's shape; others get InputError.
/// It holds working memory, so each thread needs its own copy.
numerics::Objective matching_loss(const numerics::Cloud& target, const MatchingWeights& weights);

/// The start after so many steps of Adam on the loss, plus `extra_term` if there is one.
numerics::Cloud match_cloud(numerics::Cloud start, const numerics::Cloud& target,
                            const MatchingWeights& weights, int steps,
                            const numerics::Objective& extra_term = {});

} // namespace scalelaw::experiments
