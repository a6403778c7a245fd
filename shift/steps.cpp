#include "shift/steps.hpp"

namespace scalelaw::shift {

namespace {
using Eigen::ArrayXd;
using numerics::Cloud;

ArrayXd column_means(const auto& values) {
    ArrayXd sum = ArrayXd::Zero(values.cols());
    for (Eigen::Index row = 0; row < values.rows(); ++row) {
        sum += values.row(row).transpose();
    }
    return sum / static_cast<double>(values.rows());
}

ArrayXd mean_steps(const Cloud& points) {
    const Eigen::Index count = points.rows() - 1;
    return column_means((points.bottomRows(count) - points.topRows(count)).array().abs());
}

/// Each column's mean distance from its mean, and the variance of that estimate for independent rows.
struct Width {
    explicit Width(const Cloud& points) {
        const ArrayXd centre = column_means(points.array());
        const auto distances = (points.array().rowwise() - centre.transpose()).abs();
        mean = column_means(distances);
        variance =
            (column_means(distances.square()) - mean.square()).max(0) / static_cast<double>(points.rows());
    }

    ArrayXd mean;
    ArrayXd variance;
};

} // namespace

bool has_shorter_steps(const Cloud& sample, const Cloud& reference) {
    constexpr double shorter = 0.92; // As by a correlation of 0.15.
    const ArrayXd usual = mean_steps(reference);
    return 2 * (mean_steps(sample) < shorter * usual).count() > (usual > 0).count();
}

// The mean step of independent rows is at least their mean distance from the mean, whatever their law.
bool has_smooth_column(const Cloud& sample) {
    return (mean_steps(sample) < 0.9 * Width(sample).mean).any();
}

bool has_plainly_changed(const Cloud& sample, const Cloud& reference) {
    // Steps so long leave too little dependence to widen a column by 5 standard errors.
    const Width own(sample);
    const Width usual(reference);
    if ((mean_steps(sample) > 0.85 * mean_steps(reference) &&
         own.mean - usual.mean > 5 * (own.variance + usual.variance).sqrt())
            .any()) {
        return true;
    }
    const Eigen::RowVectorXd low = reference.colwise().minCoeff();
    const Eigen::RowVectorXd range = reference.colwise().maxCoeff() - low;
    const Eigen::RowVectorXd middle = low + range / 2;
    const auto is_far =
        (sample.array().rowwise() - middle.array()).abs() > range.array().replicate(sample.rows(), 1);
    return (column_means(is_far.cast<double>()) > 0.5).any();
}

} // namespace scalelaw::shift
