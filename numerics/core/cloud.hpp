#pragma once

#include <Eigen/Core>

namespace scalelaw::numerics {

/// A point cloud, with a point a row.
using Cloud = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

} // namespace scalelaw::numerics
