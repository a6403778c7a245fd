#pragma once

#include "numerics/random/stream.hpp"
#include "numerics/statistics/prediction.hpp"
#include "theory/radial/radial_law.hpp"

// Mardia's b on finite samples, where the covariance divides by n - 1.

namespace scalelaw::experiments {

/// For a law that is symmetric about its mean.
struct KurtosisExpansion {
    double population; ///< The b of the law itself.
    double bias;       ///< Of the sample's b, times n, for the covariance that divides by n.

    /// The mean of b over samples of that size, to first order in 1/n. The range allows 10·b/n² for the
    /// remainder, which for a normal law is 2·b/n²; that is an allowance, not a proved bound.
    numerics::Range mean_at(int count) const;
};

/// For a rotation-invariant law.
KurtosisExpansion radial_kurtosis_expansion(int dimension, const theory::RadialMoments& radius);

/// For sample_two_clusters, whose halves are of fixed size.
KurtosisExpansion two_cluster_kurtosis_expansion(int dimension, double offset, double width);

/// The exact mean for normal samples (Mardia 1974).
double mean_normal_kurtosis(int count, int dimension);

/// The cloud under a random linear map that keeps volume and has that condition number.
numerics::Cloud stretched(const numerics::Cloud& points, double condition, numerics::RandomStream& stream);

/// The AUC with which b tells the filled star from its outline, on 16 clouds a side of 200 points with
/// noise 0.02.
double star_kurtosis_auc(int arms, numerics::RandomStream& stream);

} // namespace scalelaw::experiments
