#include "numerics/statistics/neighbour_tracker.hpp"

#include "numerics/core/errors.hpp"
#include "numerics/core/instruction_set.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#define HWY_DISABLED_TARGETS SCALELAW_UNUSED_TARGETS
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "numerics/statistics/neighbour_tracker_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace scalelaw::numerics::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Doubles = hn::CappedTag<double, 4>;

/// The squared distances from one point to all. `rows` is a multiple of 8.
void squares_from_point(const double* HWY_RESTRICT columns, std::size_t rows, std::size_t dimension,
                        std::size_t point, double* HWY_RESTRICT squares) {
    const Doubles tag;
    const std::size_t lanes = hn::Lanes(tag);
    for (std::size_t start = 0; start < rows; start += 2 * lanes) {
        auto first_sum = hn::Zero(tag);
        auto second_sum = hn::Zero(tag);
        for (const double* column = columns; column != columns + dimension * rows; column += rows) {
            const auto centre = hn::Set(tag, column[point]);
            const auto first = hn::Sub(hn::LoadU(tag, column + start), centre);
            const auto second = hn::Sub(hn::LoadU(tag, column + start + lanes), centre);
            first_sum = hn::Add(first_sum, hn::Mul(first, first));
            second_sum = hn::Add(second_sum, hn::Mul(second, second));
        }
        hn::StoreU(first_sum, tag, squares + start);
        hn::StoreU(second_sum, tag, squares + start + lanes);
    }
}

/// Adds one coordinate's part to the squared distance from each point to each of its members.
void add_member_squares(const double* HWY_RESTRICT column, std::size_t points, std::size_t count,
                        const std::uint32_t* HWY_RESTRICT members, double* HWY_RESTRICT squares) {
    for (std::size_t point = 0; point < points; ++point) {
        for (std::size_t slot = point * count; slot < (point + 1) * count; ++slot) {
            const double difference = column[members[slot]] - column[point];
            squares[slot] += difference * difference;
        }
    }
}

double least_square(const double* squares, std::size_t rows) {
    const Doubles tag;
    const std::size_t lanes = hn::Lanes(tag);
    auto least = hn::LoadU(tag, squares);
    for (std::size_t start = 0; start < rows; start += 2 * lanes) {
        least =
            hn::Min(least, hn::Min(hn::LoadU(tag, squares + start), hn::LoadU(tag, squares + start + lanes)));
    }
    return hn::GetLane(hn::MinOfLanes(tag, least));
}

} // namespace scalelaw::numerics::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace scalelaw::numerics {

NeighbourTracker::NeighbourTracker(Eigen::Index points, Eigen::Index count) : count_(count) {
    if (count < 1 || count >= points) {
        throw InputError(fmt::format("cannot find {} neighbours among {} points", count, points));
    }
    squares_.resize((points + 7) / 8 * 8);
    clearances_.setZero(points);
    distances_.resize(points * count);
    for (Eigen::Index slot = 0; slot < points * count; ++slot) {
        neighbours_.push_back((slot / count + slot % count + 1) % points);
    }
}

/// Swaps the farthest member for the nearest other point until that gains nothing.
void NeighbourTracker::rescan(std::size_t point) {
    constexpr double absent = std::numeric_limits<double>::infinity();
    const std::size_t rows = squares_.size();
    SCALELAW_KERNEL(squares_from_point)(columns_.data(), rows, columns_.cols(), point, squares_.data());
    std::fill(squares_.begin() + static_cast<std::ptrdiff_t>(clearances_.size()), squares_.end(), absent);
    squares_[point] = absent;
    std::uint32_t* members = &neighbours_[point * count_];
    double* distances = &distances_[point * count_];
    for (std::size_t slot = 0; slot < count_; ++slot) {
        squares_[members[slot]] = absent;
    }
    for (double dropped = absent;;) {
        const double square = SCALELAW_KERNEL(least_square)(squares_.data(), rows);
        const double nearest = std::sqrt(square);
        double* farthest = std::max_element(distances, distances + count_);
        if (!(nearest < *farthest)) {
            clearances_[point] = std::min(nearest, dropped);
            return;
        }
        const auto newcomer = std::find(squares_.begin(), squares_.end(), square);
        *newcomer = absent;
        members[farthest - distances] = newcomer - squares_.begin();
        dropped = std::exchange(*farthest, nearest);
    }
}

void NeighbourTracker::update(const Cloud& points) {
    if (!std::isfinite(points.squaredNorm()) ||
        points.rows() != static_cast<Eigen::Index>(clearances_.size())) {
        throw InputError(
            fmt::format("neighbours are tracked for {} points of finite size", clearances_.size()));
    }
    if (columns_.cols() != points.cols()) {
        columns_.setZero(static_cast<Eigen::Index>(squares_.size()), points.cols());
        clearances_.setZero();
    }
    moves_.setZero(points.rows());
    Eigen::Map<Eigen::ArrayXd> distances(distances_.data(), static_cast<Eigen::Index>(distances_.size()));
    distances.setZero();
    for (Eigen::Index axis = 0; axis < points.cols(); ++axis) {
        moves_ += (points.col(axis) - columns_.col(axis).head(points.rows())).array().square();
        columns_.col(axis).head(points.rows()) = points.col(axis);
        SCALELAW_KERNEL(add_member_squares)
        (&columns_(0, axis), points.rows(), count_, neighbours_.data(), distances.data());
    }
    distances = distances.sqrt();
    moves_ = moves_.sqrt();
    clearances_ -= moves_ + moves_.maxCoeff();
    const auto count = static_cast<Eigen::Index>(count_);
    for (Eigen::Index point = 0; point < points.rows(); ++point) {
        if (distances.segment(point * count, count).maxCoeff() > clearances_[point]) {
            rescan(point);
        }
    }
}

} // namespace scalelaw::numerics
#endif
