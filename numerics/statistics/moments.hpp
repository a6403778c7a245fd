#pragma once

#include "numerics/core/cloud.hpp"

namespace scalelaw::numerics {

Eigen::RowVectorXd mean_point(const Cloud& points);

/// The sample covariance, which divides by n - 1. Throws InputError for fewer than two points.
Eigen::MatrixXd covariance(const Cloud& points);

/// A power of a symmetric positive definite matrix: 0.5 gives its symmetric square root.
/// Throws InputError if the matrix is singular to working precision.
Eigen::MatrixXd symmetric_power(const Eigen::MatrixXd& matrix, double exponent);

/// The cloud moved to mean 0 and mapped to covariance I by the symmetric root.
Cloud whitened(const Cloud& points);

/// The affine image of the points, by symmetric roots, that has the target's mean and covariance.
Cloud with_moments_of(const Cloud& target, const Cloud& points);

/// Mardia's b: the mean fourth power of the Mahalanobis radius, under the sample's own mean and covariance.
/// Throws InputError if the covariance is singular.
double mardia_kurtosis(const Cloud& points);

} // namespace scalelaw::numerics
