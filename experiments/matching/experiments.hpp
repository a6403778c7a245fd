#pragma once

#include "experiments/matching/loss.hpp"
#include "numerics/random/stream.hpp"

#include <vector>

// The matching experiments of sections 3 and 4: does a feature come back when statistics are matched?

namespace scalelaw::experiments {

/// A target with a feature, and a start without it.
struct MatchingPair {
    numerics::Cloud start;
    numerics::Cloud target;
};

struct MatchingExperiment {
    std::string_view name;
    int homology; ///< The dimension of the feature.
    int steps;
    MatchingPair (*draw)(numerics::RandomStream&);
};

/// From an arc to a circle: Figure 4, then the two runs of section 4.
extern const MatchingExperiment tradeoff_loop;
extern const MatchingExperiment hidden_loop;
extern const MatchingExperiment residual_loop;

/// From the unit disk and ball to their boundaries.
extern const MatchingExperiment disk_to_circle;
extern const MatchingExperiment ball_to_sphere;

/// From a uniform segment to two clusters, of greater variance and of nearly the same.
extern const MatchingExperiment segment_to_far_clusters;
extern const MatchingExperiment segment_to_near_clusters;

/// How a cloud compares with the target.
struct MatchingOutcome {
    double ratio = 0; ///< Its longest finite bar over the target's.
    double covariance_gap = 0;
    double neighbour_rmse = 0;
    double kurtosis = 0;
    double target_kurtosis = 0;
};

MatchingOutcome compare_with_target(const numerics::Cloud& points, const numerics::Cloud& target,
                                    int homology);

/// The outcome of each replicate. For one seed, every level starts from the same pairs.
std::vector<MatchingOutcome> run_matching(const MatchingExperiment& experiment, MatchingLevel level,
                                          numerics::Seed seed, std::size_t replicates);

/// The same pairs, with mean and covariance matched exactly by an affine map instead of by the optimiser.
std::vector<MatchingOutcome> run_affine_matching(const MatchingExperiment& experiment, numerics::Seed seed,
                                                 std::size_t replicates);

} // namespace scalelaw::experiments
