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

    /// The cloud must have as many points as the constructor was told, with finite coordinates.
    void update(const Cloud& points);

    /// `count` entries for each point in turn, in no order within a point's.
    std::span<const std::uint32_t> neighbours() const { return neighbours_; }
    std::span<const double> distances() const { return distances_; }

private:
    void reselect(std::span<std::uint32_t> members, double bound);

    std::size_t count_;
    Eigen::MatrixXd columns_;
    std::vector<double> squares_;
    std::vector<std::uint32_t> candidates_;
    std::vector<std::uint32_t> neighbours_;
    std::vector<double> distances_;
};

} // namespace scalelaw::numerics
