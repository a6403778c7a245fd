#pragma once

#include "numerics/core/cloud.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace scalelaw::numerics {

struct PointPair {
    std::uint32_t first;
    std::uint32_t second;
};

/// The nearest neighbours of each point of a cloud. Each update is exact, and is fastest when the points have
/// moved little since the one before.
class NeighbourTracker {
public:
    /// Throws InputError unless 1 ≤ count < points.
    NeighbourTracker(Eigen::Index points, Eigen::Index count);

    /// Throws InputError unless the cloud is finite and has as many points as the constructor was told.
    void update(const Cloud& points);

    /// Each pair, once and in no order, in which a point is among the nearest of the other.
    std::span<const PointPair> pairs() const { return pairs_; }

    /// For each pair: 2 if each is among the other's nearest, and otherwise 1.
    std::span<const std::uint8_t> multiplicities() const { return multiplicities_; }
    std::span<const double> distances() const { return distances_; }

private:
    std::span<std::uint32_t> pairs_of(std::uint32_t point) { return {&slots_[point * count_], count_}; }
    std::uint32_t partner(std::uint32_t pair, std::uint32_t point) const {
        return pairs_[pair].first ^ pairs_[pair].second ^ point;
    }

    std::uint32_t link(std::uint32_t point, std::uint32_t neighbour, double distance);
    void unlink(std::uint32_t pair);
    void rescan(std::uint32_t point);

    std::size_t count_;
    std::vector<std::uint32_t> slots_; ///< For each point in turn, its pairs with its nearest.
    std::vector<PointPair> pairs_;
    std::vector<std::uint8_t> multiplicities_;
    std::vector<double> distances_;

    Eigen::MatrixXd columns_;
    std::vector<double> squares_;
    Eigen::ArrayXd moves_;
    Eigen::ArrayXd clearances_; ///< For each point, no point but its neighbours is nearer than this.
    std::vector<std::uint32_t> doubtful_;
};

} // namespace scalelaw::numerics
