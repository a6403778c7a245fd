#pragma once

#include "numerics/core/cloud.hpp"

namespace scalelaw::numerics {

/// The leading principal axes of a cloud, by the Lanczos method with full reorthogonalisation. It never
/// forms the covariance matrix, so a few axes of a wide cloud are cheap. Each axis has a residual below 1e-9
/// of the largest variance.
class PrincipalComponents {
public:
    /// Throws InputError unless `count` is from 1 to the dimension.
    PrincipalComponents(const Cloud& points, Eigen::Index count);

    /// Coordinates along the axes, from the mean, by falling variance.
    Cloud project(const Cloud& points) const;

    /// The share of the total variance along each axis.
    const Eigen::VectorXd& shares() const { return shares_; }

private:
    Eigen::RowVectorXd mean_;
    Eigen::MatrixXd axes_; ///< An axis a column.
    Eigen::VectorXd shares_;
};

} // namespace scalelaw::numerics
