#include "numerics/kernels/discrepancy.hpp"

#include "numerics/core/errors.hpp"

#include <algorithm>

namespace scalelaw::numerics {
namespace {

/// The mean over ordered pairs of what `add` accumulates in `total`, without the pairs (i, i).
template <class Total, class Add>
Total mean_off_diagonal(const PackedPoints& points, Total total, const Add& add) {
    DistanceRows distances(points, points);
    for (std::size_t point = 1; point < points.size(); ++point) {
        add(distances.row(point, point), total);
    }
    return total * (2 / static_cast<double>(points.size() * points.size()));
}

template <class Total, class Add>
Total mean_across(const PackedPoints& first, const PackedPoints& second, Total total, const Add& add) {
    DistanceRows distances(first, second);
    for (std::size_t point = 0; point < first.size(); ++point) {
        add(distances.row(point), total);
    }
    return total / static_cast<double>(first.size() * second.size());
}

struct AddKernels {
    const std::vector<float>& rates;

    void operator()(std::span<const float> squared_distances, Eigen::ArrayXd& total) const {
        for (Eigen::Index band = 0; band < total.size(); ++band) {
            total(band) += simd::sum_of_exponentials(squared_distances, rates[band]);
        }
    }
};

void add_distances(std::span<const float> squared_distances, double& total) {
    total += simd::sum_of_roots(squared_distances);
}

Eigen::ArrayXd mean_kernel_within(const PackedPoints& points, const std::vector<float>& rates) {
    return mean_off_diagonal<Eigen::ArrayXd>(points, Eigen::ArrayXd::Zero(std::ssize(rates)),
                                             AddKernels{rates}) +
           1 / static_cast<double>(points.size());
}

} // namespace

SquaredMmd::SquaredMmd(const Cloud& reference, const std::vector<double>& bandwidths)
    : frame_(frame_of(reference)), reference_(reference, frame_) {
    for (const double bandwidth : bandwidths) {
        if (!(bandwidth > 0)) {
            throw InputError("a bandwidth must be above 0");
        }
        const double ratio = frame_.unit / bandwidth;
        rates_.push_back(static_cast<float>(std::min(ratio * ratio / 2, 1e30)));
    }
    reference_mean_ = mean_kernel_within(reference_, rates_);
}

Eigen::ArrayXd SquaredMmd::operator()(const Cloud& window) const {
    const PackedPoints points(window, frame_);
    const auto across = mean_across<Eigen::ArrayXd>(
        points, reference_, Eigen::ArrayXd::Zero(std::ssize(rates_)), AddKernels{rates_});
    return reference_mean_ + mean_kernel_within(points, rates_) - 2 * across;
}

// With charges 1/n on the points and -1/m on the target, MMD² is the sum of qᵢqⱼKᵢⱼ over the pool.
Objective mmd_objective(const Cloud& target, double bandwidth, double weight) {
    const Frame frame{frame_of(target).origin, bandwidth};
    constexpr float rate = 0.5F;
    const double target_mean = mean_kernel_within({target, frame}, {rate})(0);
    return [=](const Cloud& points, Cloud& gradient) {
        const PackedPoints moving(points, frame);
        Cloud pool(points.rows() + target.rows(), target.cols());
        pool << points, target;
        const PackedPoints packed(pool, frame);
        const double charge = 1 / static_cast<double>(points.rows());
        Eigen::VectorXf charges(pool.rows());
        charges.head(points.rows()).setConstant(static_cast<float>(charge));
        charges.tail(target.rows()).setConstant(-1 / static_cast<float>(target.rows()));
        const Eigen::MatrixXf places = ((pool.rowwise() - frame.origin) / bandwidth).cast<float>();

        DistanceRows distances(moving, packed);
        std::vector<float> kernel(packed.blocks() * simd::block_points);
        Eigen::Map<Eigen::VectorXf> charged(kernel.data(), pool.rows());
        double value = target_mean;
        for (Eigen::Index point = 0; point < points.rows(); ++point) {
            std::copy_n(distances.row(point).begin(), pool.rows(), kernel.begin());
            simd::exponentiate(kernel, rate);
            charged.array() *= charges.array();
            const double own = charged.head(points.rows()).sum();
            const double other = charged.tail(target.rows()).sum();
            value += charge * (own + 2 * other);
            for (Eigen::Index axis = 0; axis < pool.cols(); ++axis) {
                const double pull = charged.dot(places.col(axis)) - (own + other) * places(point, axis);
                gradient(point, axis) += 2 * weight * charge * pull / bandwidth;
            }
        }
        return weight * value;
    };
}

EnergyDistance::EnergyDistance(const Cloud& reference)
    : frame_(frame_of(reference)), reference_(reference, frame_),
      reference_mean_(mean_off_diagonal(reference_, 0.0, add_distances)) {}

double EnergyDistance::operator()(const Cloud& window) const {
    const PackedPoints points(window, frame_);
    const double across = mean_across(points, reference_, 0.0, add_distances);
    return frame_.unit * (2 * across - reference_mean_ - mean_off_diagonal(points, 0.0, add_distances));
}

} // namespace scalelaw::numerics
