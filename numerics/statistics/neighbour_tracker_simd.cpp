#include "numerics/statistics/neighbour_tracker.hpp"

#include "numerics/core/errors.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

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

std::size_t count_within(const double* squares, std::size_t rows, double bound) {
    const Doubles tag;
    const hn::RebindToSigned<Doubles> integers;
    auto counts = hn::Zero(integers);
    for (std::size_t start = 0; start < rows; start += 2 * hn::Lanes(tag)) {
        for (const double* group : {squares + start, squares + start + hn::Lanes(tag)}) {
            const auto within = hn::Le(hn::LoadU(tag, group), hn::Set(tag, bound));
            counts = hn::Sub(counts, hn::BitCast(integers, hn::VecFromMask(tag, within)));
        }
    }
    return hn::GetLane(hn::SumOfLanes(integers, counts));
}

} // namespace scalelaw::numerics::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace scalelaw::numerics {

HWY_EXPORT(squares_from_point);
HWY_EXPORT(count_within);

NeighbourTracker::NeighbourTracker(Eigen::Index points, Eigen::Index count) : count_(count) {
    if (count < 1 || count >= points) {
        throw InputError(fmt::format("cannot find {} neighbours among {} points", count, points));
    }
    squares_.resize((points + 7) / 8 * 8);
    candidates_.resize(squares_.size());
    distances_.resize(points * count);
    for (Eigen::Index slot = 0; slot < points * count; ++slot) {
        neighbours_.push_back((slot / count + slot % count + 1) % points);
    }
}

/// The nearest among the points within a bound, which is usually met by only one too many.
void NeighbourTracker::reselect(std::span<std::uint32_t> members, double bound) {
    std::uint32_t* candidates = candidates_.data();
    std::size_t found = 0;
    for (std::uint32_t other = 0; other < squares_.size(); ++other) {
        candidates[found] = other;
        found += squares_[other] <= bound ? 1 : 0;
    }
    const auto nearer = [&](std::uint32_t left, std::uint32_t right) {
        return std::pair(squares_[left], left) < std::pair(squares_[right], right);
    };
    if (found > count_ + 4) {
        std::partial_sort(candidates, candidates + count_, candidates + found, nearer);
        found = count_;
    }
    for (; found > count_; --found) {
        *std::max_element(candidates, candidates + found, nearer) = candidates[found - 1];
    }
    std::copy_n(candidates, count_, members.begin());
}

void NeighbourTracker::update(const Cloud& points) {
    // NaN is within no bound, so it stands for the padding and for a point's distance to itself.
    constexpr double absent = std::numeric_limits<double>::quiet_NaN();
    const std::size_t rows = squares_.size();
    columns_.resize(static_cast<Eigen::Index>(rows), points.cols());
    columns_.topRows(points.rows()) = points;
    columns_.bottomRows(columns_.rows() - points.rows()).setConstant(absent);
    const auto fill_squares = HWY_DYNAMIC_DISPATCH(squares_from_point);
    const auto count_squares = HWY_DYNAMIC_DISPATCH(count_within);
    for (Eigen::Index point = 0; point < points.rows(); ++point) {
        fill_squares(columns_.data(), rows, points.cols(), point, squares_.data());
        squares_[point] = absent;
        const std::span<std::uint32_t> members(&neighbours_[point * count_], count_);
        double bound = 0;
        for (const std::uint32_t member : members) {
            bound = std::max(bound, squares_[member]);
        }
        if (count_squares(squares_.data(), rows, bound) > count_) {
            reselect(members, bound);
        }
        std::transform(members.begin(), members.end(), &distances_[point * count_],
                       [&](std::uint32_t member) { return squares_[member]; });
    }
    Eigen::Map<Eigen::ArrayXd> distances(distances_.data(), static_cast<Eigen::Index>(distances_.size()));
    distances = distances.sqrt();
}

} // namespace scalelaw::numerics
#endif
