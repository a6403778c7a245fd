#pragma once

#include "numerics/core/cloud.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace scalelaw::numerics {

/// The nearest neighbours of each point of a cloud. Each update is exact, and is fastest when the points have
/// moved little since the one before.
class NeighbourTracker {
public:
    /// Throws InputError unless 1 ≤ count < points.
    NeighbourTracker(Eigen::Index points, Eigen::Index count);

    /// Throws InputError unless the cloud is finite and has as many points as the constructor was told.
    void update(const Cloud& points);

    /// `count` entries for each point in turn, in no order within a point's.
    std::span<const std::uint32_t> neighbours() const { return neighbours_; }
    std::span<const double> distances() const { return distances_; }

private:
    void rescan(std::size_t point);

    std::size_t count_;
    Eigen::MatrixXd columns_;
    std::vector<double> squares_;
    Eigen::ArrayXd moves_;
    Eigen::ArrayXd clearances_; ///< For each point, no point but its neighbours is nearer than this.
    std::vector<std::uint32_t> neighbours_;
    std::vector<double> distances_;
};

} // namespace scalelaw::numerics
