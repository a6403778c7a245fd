#include "numerics/statistics/moments.hpp"

#include "numerics/core/errors.hpp"

#include <Eigen/Eigenvalues>

#include <limits>

namespace scalelaw::numerics {
namespace {

/// Column-major, so that sums over the points vectorise however few the coordinates are.
Eigen::MatrixXd centred_columns(const Cloud& points) {
    if (points.rows() < 2) {
        throw InputError("a covariance needs at least two points");
    }
    Eigen::MatrixXd columns = points;
    for (Eigen::Index axis = 0; axis < columns.cols(); ++axis) {
        columns.col(axis).array() -= columns.col(axis).mean();
    }
    return columns;
}

Eigen::MatrixXd covariance_of_centred(const Eigen::MatrixXd& columns) {
    const auto freedom = static_cast<double>(columns.rows() - 1);
    // A general product gains nothing by its blocking on so few columns.
    if (columns.cols() <= 4) {
        return columns.transpose().lazyProduct(columns) / freedom;
    }
    return columns.transpose() * columns / freedom;
}

Eigen::MatrixXd whitened_columns(const Cloud& points) {
    const Eigen::MatrixXd columns = centred_columns(points);
    return columns * symmetric_power(covariance_of_centred(columns), -0.5);
}

} // namespace

Eigen::RowVectorXd mean_point(const Cloud& points) {
    return points.colwise().mean();
}

Eigen::MatrixXd covariance(const Cloud& points) {
    return covariance_of_centred(centred_columns(points));
}

Eigen::MatrixXd symmetric_power(const Eigen::MatrixXd& matrix, double exponent) {
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(matrix);
    const Eigen::VectorXd& values = solver.eigenvalues();
    const double noise = 8 * std::numeric_limits<double>::epsilon() * static_cast<double>(values.size());
    if (solver.info() != Eigen::Success || !(values.minCoeff() > noise * values.maxCoeff())) {
        throw InputError("the covariance is singular: the points lie in a subspace of lower dimension");
    }
    const Eigen::MatrixXd scaled = solver.eigenvectors() * values.array().pow(exponent).matrix().asDiagonal();
    return scaled * solver.eigenvectors().transpose();
}

Cloud whitened(const Cloud& points) {
    return whitened_columns(points);
}

Cloud with_moments_of(const Cloud& target, const Cloud& points) {
    const Eigen::MatrixXd root = symmetric_power(covariance(target), 0.5);
    return whitened(points).lazyProduct(root).rowwise() + mean_point(target);
}

double mardia_kurtosis(const Cloud& points) {
    return whitened_columns(points).rowwise().squaredNorm().squaredNorm() /
           static_cast<double>(points.rows());
}

} // namespace scalelaw::numerics
