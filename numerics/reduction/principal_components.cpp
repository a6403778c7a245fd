#include "numerics/reduction/principal_components.hpp"

#include "numerics/core/errors.hpp"

#include <Eigen/Eigenvalues>
#include <fmt/format.h>

#include <random>

namespace scalelaw::numerics {
namespace {

/// A growing orthonormal basis in which XᵀX is tridiagonal.
class LanczosBasis {
public:
    /// The points are centred, with a total sum of squares of at most 1.
    explicit LanczosBasis(const Cloud& points)
        : points_(&points), next_(Eigen::VectorXd::Zero(points.cols())) {}

    void extend_to(Eigen::Index size) {
        const Eigen::Index old_size = vectors_.cols();
        vectors_.conservativeResize(points_->cols(), size);
        diagonal_.conservativeResize(size);
        coupling_.conservativeResize(size);
        for (Eigen::Index step = old_size; step < size; ++step) {
            if (step == 0 || coupling_(step - 1) == 0) {
                next_ =
                    next_.unaryExpr([&](double) { return static_cast<double>(restarts_()) - 0x1p30; }).eval();
                orthogonalise_next(step);
            }
            vectors_.col(step) = next_.normalized();
            next_.setZero();
            for (Eigen::Index row = 0; row < points_->rows(); ++row) {
                next_ += points_->row(row).dot(vectors_.col(step)) * points_->row(row).transpose();
            }
            diagonal_(step) = next_.dot(vectors_.col(step));
            orthogonalise_next(step + 1);
            constexpr double exhausted = 1e-14;
            coupling_(step) = next_.norm() > exhausted ? next_.norm() : 0;
        }
    }

    const Eigen::MatrixXd& vectors() const { return vectors_; }
    const Eigen::VectorXd& diagonal() const { return diagonal_; }
    /// Of each vector with the next; the last one measures what the basis leaves out.
    const Eigen::VectorXd& coupling() const { return coupling_; }

private:
    void orthogonalise_next(Eigen::Index known) {
        for (int pass = 0; pass < 2; ++pass) {
            for (Eigen::Index column = 0; column < known; ++column) {
                next_ -= next_.dot(vectors_.col(column)) * vectors_.col(column);
            }
        }
    }

    const Cloud* points_;
    Eigen::VectorXd next_;
    Eigen::MatrixXd vectors_;
    Eigen::VectorXd diagonal_;
    Eigen::VectorXd coupling_;
    std::minstd_rand restarts_;
};

} // namespace

PrincipalComponents::PrincipalComponents(const Cloud& points, Eigen::Index count) {
    if (points.rows() < 1 || count < 1 || count > points.cols()) {
        throw InputError(fmt::format("cannot find {} principal axes of {} points in {} dimensions", count,
                                     points.rows(), points.cols()));
    }
    mean_ = points.colwise().mean();
    Cloud centred = points.rowwise() - mean_;
    if (const double largest = centred.cwiseAbs().maxCoeff(); largest > 0) {
        centred /= largest;
        centred /= centred.norm();
    }

    LanczosBasis basis(centred);
    Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> ritz;
    for (Eigen::Index size = std::min(2 * count + 20, points.cols());;
         size = std::min(size + size / 4, points.cols())) {
        basis.extend_to(size);
        ritz.computeFromTridiagonal(basis.diagonal(), basis.coupling().head(size - 1));
        const double residual = basis.coupling()(size - 1) *
                                ritz.eigenvectors().bottomRightCorner(1, count).cwiseAbs().maxCoeff();
        if (size == points.cols() || residual <= 1e-9 * ritz.eigenvalues()(size - 1)) {
            break;
        }
    }
    shares_ = ritz.eigenvalues().tail(count).reverse().cwiseMax(0);
    const Eigen::MatrixXd leading = ritz.eigenvectors().rightCols(count).rowwise().reverse();
    axes_ = basis.vectors().lazyProduct(leading);
}

Cloud PrincipalComponents::project(const Cloud& points) const {
    Cloud coordinates(points.rows(), axes_.cols());
    Eigen::RowVectorXd centred;
    // Row by row, so that equal rows get equal coordinates to the last bit.
    for (Eigen::Index row = 0; row < points.rows(); ++row) {
        centred = points.row(row) - mean_;
        for (Eigen::Index axis = 0; axis < axes_.cols(); ++axis) {
            coordinates(row, axis) = centred.dot(axes_.col(axis));
        }
    }
    return coordinates;
}

} // namespace scalelaw::numerics
