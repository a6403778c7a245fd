#include "numerics/kernels/packed_points.hpp"

#include "numerics/core/errors.hpp"

#include <algorithm>
#include <cmath>

namespace scalelaw::numerics {
namespace {

using simd::block_points;

double middle_element(std::vector<double>& values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::nth_element(values.begin(), middle, values.end());
    return *middle;
}

} // namespace

Frame frame_of(const Cloud& points) {
    if (points.size() == 0) {
        throw InputError("an empty cloud has no frame");
    }
    constexpr Eigen::Index origin_rows = 32;
    const Eigen::Index step = std::max<Eigen::Index>(1, points.rows() / origin_rows);
    Frame frame{Eigen::RowVectorXd(points.cols())};
    std::vector<double> values;
    for (Eigen::Index column = 0; column < points.cols(); ++column) {
        values.clear();
        for (Eigen::Index row = 0; row < points.rows(); row += step) {
            values.push_back(points(row, column));
        }
        frame.origin(column) = middle_element(values);
    }
    values.clear();
    for (Eigen::Index row = 0; row < points.rows(); ++row) {
        const double reach = (points.row(row) - frame.origin).cwiseAbs().maxCoeff();
        if (reach > 0) {
            values.push_back(reach);
        }
    }
    frame.unit = values.empty() ? 1 : middle_element(values);
    return frame;
}

PackedPoints::PackedPoints(const Eigen::Ref<const Cloud>& points, const Frame& frame)
    : size_(points.rows()), dimension_(points.cols()), values_(blocks() * block_points * dimension_) {
    if (points.size() == 0 || points.cols() != frame.origin.size()) {
        throw InputError("the clouds must have at least one point each, and the same dimension");
    }
    // Beyond this every kernel is zero anyway, and below it no squared distance overflows.
    constexpr double farthest = 1e15;
    for (Eigen::Index row = 0; row < points.rows(); ++row) {
        float* out = &values_[row / block_points * block_points * dimension_ + row % block_points];
        for (Eigen::Index column = 0; column < points.cols(); ++column) {
            const double coordinate = (points(row, column) - frame.origin(column)) / frame.unit;
            out[column * block_points] = static_cast<float>(std::clamp(coordinate, -farthest, farthest));
        }
    }
}

DistanceRows::DistanceRows(const PackedPoints& from, const PackedPoints& to) : from_(&from), to_(&to) {}

std::span<const float> DistanceRows::row(std::size_t point, std::size_t count) {
    if (count == 0) {
        return {};
    }
    const std::size_t stride = to_->blocks() * block_points;
    const std::size_t needed_blocks = (count + block_points - 1) / block_points;
    if (point / block_points != block_) {
        block_ = point / block_points;
        computed_blocks_ = 0;
    }
    if (needed_blocks > computed_blocks_) {
        values_.resize(block_points * stride);
        simd::block_distances(from_->block(block_), to_->block(computed_blocks_),
                              needed_blocks - computed_blocks_, from_->dimension(),
                              &values_[computed_blocks_ * block_points], stride);
        computed_blocks_ = needed_blocks;
    }
    return {&values_[point % block_points * stride], count};
}

std::span<const float> DistanceRows::row(std::size_t point, std::span<const std::uint32_t> blocks) {
    const std::size_t stride = blocks.size() * block_points;
    if (point / block_points != block_ || computed_blocks_ == 0) {
        block_ = point / block_points;
        computed_blocks_ = blocks.size();
        values_.resize(block_points * stride);
        for (std::size_t k = 0; k < blocks.size(); ++k) {
            simd::block_distances(from_->block(block_), to_->block(blocks[k]), 1, from_->dimension(),
                                  &values_[k * block_points], stride);
        }
    }
    const std::size_t padding =
        blocks.back() + 1 == to_->blocks() ? to_->blocks() * block_points - to_->size() : 0;
    return {&values_[point % block_points * stride], stride - padding};
}

float least_of(std::span<const float> values) {
    return values.empty() ? HUGE_VALF
                          : Eigen::Map<const Eigen::ArrayXf>(values.data(), std::ssize(values)).minCoeff();
}

} // namespace scalelaw::numerics
