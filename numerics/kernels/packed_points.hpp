#pragma once

#include "numerics/core/cloud.hpp"
#include "numerics/kernels/kernels_simd.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace scalelaw::numerics {

/// An origin and a unit of length, chosen so that single precision loses nothing to offset or range.
struct Frame {
    Eigen::RowVectorXd origin;
    double unit = 1;
};

/// A frame in which most points have coordinates of order one, whatever the outliers.
Frame frame_of(const Cloud& points);

/// A cloud in a frame, in single precision, laid out for the vector kernels.
class PackedPoints {
public:
    PackedPoints(const Eigen::Ref<const Cloud>& points, const Frame& frame);

    std::size_t size() const { return size_; }
    std::size_t blocks() const { return (size_ + simd::block_points - 1) / simd::block_points; }
    std::size_t dimension() const { return dimension_; }
    const float* block(std::size_t index) const { return &values_[index * simd::block_points * dimension_]; }

private:
    std::size_t size_;
    std::size_t dimension_;
    std::vector<float> values_;
};

/// Squared distances from one cloud to another, in the frame's unit, a block of rows at a time.
class DistanceRows {
public:
    /// Keeps references to both clouds, which must share their frame.
    DistanceRows(const PackedPoints& from, const PackedPoints& to);

    /// From one point to the first `count` points of the other cloud. Visit the points in order: the view
    /// lasts until a point of another block is asked for.
    std::span<const float> row(std::size_t point, std::size_t count);
    std::span<const float> row(std::size_t point) { return row(point, to_->size()); }

    /// To the points of some blocks of the other cloud only, which ascend. They must be the same for a whole
    /// block of rows.
    std::span<const float> row(std::size_t point, std::span<const std::uint32_t> blocks);

private:
    const PackedPoints* from_;
    const PackedPoints* to_;
    std::size_t block_ = 0;
    std::size_t computed_blocks_ = 0;
    std::vector<float> values_;
};

/// Infinite for none.
float least_of(std::span<const float> values);

} // namespace scalelaw::numerics
