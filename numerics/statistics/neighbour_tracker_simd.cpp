#include "numerics/statistics/neighbour_tracker.hpp"

#include "numerics/core/elementwise.hpp"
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

#include <hwy/contrib/algo/find-inl.h>

HWY_BEFORE_NAMESPACE();
namespace scalelaw::numerics::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Adds to `squares` the squared distances from one point to all, and returns the least. `rows` is a multiple
/// of 8.
double add_squares_from(const double* HWY_RESTRICT columns, std::size_t rows, std::size_t dimension,
                        std::size_t point, double* HWY_RESTRICT squares) {
    const hn::CappedTag<double, 8> tag;
    auto least = hn::Set(tag, HUGE_VAL);
    for (std::size_t start = 0; start < rows; start += hn::Lanes(tag)) {
        auto sum = hn::LoadU(tag, squares + start);
        for (const double* column = columns; column != columns + dimension * rows; column += rows) {
            const auto difference = hn::Sub(hn::LoadU(tag, column + start), hn::Set(tag, column[point]));
            sum = hn::Add(sum, hn::Mul(difference, difference));
        }
        hn::StoreU(sum, tag, squares + start);
        least = hn::Min(least, sum);
    }
    return hn::GetLane(hn::MinOfLanes(tag, least));
}

std::size_t place_of(double square, const double* squares, std::size_t rows) {
    return hn::Find(hn::ScalableTag<double>(), square, squares, rows);
}

} // namespace scalelaw::numerics::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace scalelaw::numerics {

namespace {

constexpr std::uint32_t no_pair = UINT32_MAX;

/// `Width` is the dimension where the compiler can use it, and otherwise 0.
template <int Width>
void set_pair_squares(const Cloud& points, std::span<const PointPair> pairs, double* squares) {
    const Eigen::Index width = Width > 0 ? Width : points.cols();
    for (const auto& [first, second] : pairs) {
        double sum = 0;
        for (Eigen::Index axis = 0; axis < width; ++axis) {
            const double difference =
                points.data()[first * width + axis] - points.data()[second * width + axis];
            sum += difference * difference;
        }
        *squares++ = sum;
    }
}

} // namespace

NeighbourTracker::NeighbourTracker(Eigen::Index points, Eigen::Index count) : count_(count) {
    if (count < 1 || count >= points) {
        throw InputError(fmt::format("cannot find {} neighbours among {} points", count, points));
    }
    squares_.resize((points + 7) / 8 * 8);
    clearances_.setZero(points);
    doubtful_.resize(points);
    slots_.resize(points * count, no_pair);
    for (Eigen::Index slot = 0; slot < points * count; ++slot) {
        slots_[slot] = link(slot / count, (slot / count + slot % count + 1) % points, 0);
    }
}

/// Returns the pair, which is new unless the neighbour holds it already.
std::uint32_t NeighbourTracker::link(std::uint32_t point, std::uint32_t neighbour, double distance) {
    for (const std::uint32_t pair : pairs_of(neighbour)) {
        if (pair != no_pair && partner(pair, neighbour) == point) {
            ++multiplicities_[pair];
            return pair;
        }
    }
    pairs_.push_back({point, neighbour});
    multiplicities_.push_back(1);
    distances_.push_back(distance);
    return static_cast<std::uint32_t>(pairs_.size() - 1);
}

/// A pair that no point holds any more gives its place to the last.
void NeighbourTracker::unlink(std::uint32_t pair) {
    if (--multiplicities_[pair] > 0) {
        return;
    }
    const auto last = static_cast<std::uint32_t>(pairs_.size() - 1);
    std::ranges::replace(pairs_of(pairs_[last].first), last, pair);
    std::ranges::replace(pairs_of(pairs_[last].second), last, pair);
    pairs_[pair] = pairs_[last];
    multiplicities_[pair] = multiplicities_[last];
    distances_[pair] = distances_[last];
    pairs_.pop_back();
    multiplicities_.pop_back();
    distances_.pop_back();
}

/// Swaps the farthest neighbour for the nearest other point until that gains nothing.
void NeighbourTracker::rescan(std::uint32_t point) {
    for (;;) {
        const auto end = squares_.begin() + clearances_.size();
        std::fill(squares_.begin(), end, 0);
        std::fill(end, squares_.end(), HUGE_VAL);
        squares_[point] = HUGE_VAL;
        double reach = 0;
        for (const std::uint32_t pair : pairs_of(point)) {
            squares_[partner(pair, point)] = HUGE_VAL;
            reach = std::max(reach, distances_[pair]);
        }
        const double square = SCALELAW_KERNEL(add_squares_from)(columns_.data(), squares_.size(),
                                                                columns_.cols(), point, squares_.data());
        clearances_[point] = std::sqrt(square);
        if (clearances_[point] >= reach) {
            return;
        }
        std::uint32_t& farthest = *std::ranges::max_element(
            pairs_of(point), {}, [&](std::uint32_t pair) { return distances_[pair]; });
        const std::uint32_t newcomer = SCALELAW_KERNEL(place_of)(square, squares_.data(), squares_.size());
        unlink(std::exchange(farthest, link(point, newcomer, clearances_[point])));
    }
}

void NeighbourTracker::update(const Cloud& points) {
    if (!std::isfinite(points.squaredNorm()) || points.rows() != clearances_.size()) {
        throw InputError(
            fmt::format("neighbours are tracked for {} points of finite size", clearances_.size()));
    }
    if (columns_.cols() != points.cols()) {
        columns_.setZero(static_cast<Eigen::Index>(squares_.size()), points.cols());
        clearances_.setZero();
    }
    moves_.setZero(points.rows());
    for (Eigen::Index axis = 0; axis < points.cols(); ++axis) {
        moves_ += (points.col(axis) - columns_.col(axis).head(points.rows())).array().square();
        columns_.col(axis).head(points.rows()) = points.col(axis);
    }
    take_roots({moves_.data(), static_cast<std::size_t>(moves_.size())});
    clearances_ -= moves_ + moves_.maxCoeff();

    constexpr std::array by_width{set_pair_squares<0>, set_pair_squares<1>, set_pair_squares<2>,
                                  set_pair_squares<3>};
    by_width.at(points.cols() < std::ssize(by_width) ? points.cols() : 0)(points, pairs_, distances_.data());
    take_roots(distances_);

    // Listing them first spares a branch that the processor could not predict.
    std::size_t count = 0;
    for (std::uint32_t point = 0; point < doubtful_.size(); ++point) {
        double reach = 0;
        for (const std::uint32_t pair : pairs_of(point)) {
            reach = std::max(reach, distances_[pair]);
        }
        doubtful_[count] = point;
        count += reach > clearances_[point] ? 1 : 0;
    }
    for (const std::uint32_t point : std::span(doubtful_).first(count)) {
        rescan(point);
    }
}

} // namespace scalelaw::numerics
#endif
