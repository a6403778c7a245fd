#pragma once

#include "experiments/matching/loss.hpp"

// The parts of matching_loss.

namespace scalelaw::experiments {

/// Mean, covariance and kurtosis, which share their work.
numerics::Objective moment_terms(const numerics::Cloud& target, const MatchingWeights& weights);

numerics::Objective neighbour_term(const numerics::Cloud& target, int count, double weight);
numerics::Objective pairwise_term(const numerics::Cloud& target, double weight);

} // namespace scalelaw::experiments
