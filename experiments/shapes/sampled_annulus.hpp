#pragma once

#include "numerics/random/stream.hpp"
#include "theory/radial/radial_law.hpp"

// The annulus that has the disk's kurtosis, sampled as in the paper.

namespace scalelaw::experiments {

inline constexpr int annulus_sample_size = 1200;

/// The inner radius a*, rounded to a double, and the radial law that it gives.
double sampled_inner_radius();
theory::RadialMoments sampled_annulus_radius();

/// Both have outer radius 1: the paper does not dilate the annulus to the disk's covariance.
struct AnnulusAndDisk {
    numerics::Cloud annulus;
    numerics::Cloud disk;
};

AnnulusAndDisk sample_annulus_and_disk(numerics::RandomStream& stream);

/// ‖ΔΣ‖ in the Frobenius norm, as sampled and after the dilation that equates the populations' covariances.
struct CovarianceGaps {
    double plain = 0;
    double dilated = 0;
};

CovarianceGaps covariance_gaps(const AnnulusAndDisk& clouds);

/// The undilated populations' ‖ΔΣ‖.
double population_covariance_gap();

/// The mean squares of the two gaps, up to terms in 1/n².
CovarianceGaps mean_square_covariance_gaps();

} // namespace scalelaw::experiments
