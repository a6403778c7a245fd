#include "experiments/matching/terms.hpp"
#include "numerics/core/errors.hpp"
#include "numerics/statistics/moments.hpp"

#include <Eigen/Cholesky>

namespace scalelaw::experiments {
namespace {

using Eigen::MatrixXd;
using numerics::Cloud;

// Clouds here are tall and column-major. With so few columns, sums of them beat a general matrix product.

/// result += tall · square
void add_tall_product(const MatrixXd& tall, const MatrixXd& square, MatrixXd& result) {
    for (Eigen::Index to = 0; to < square.cols(); ++to) {
        for (Eigen::Index from = 0; from < square.rows(); ++from) {
            result.col(to) += square(from, to) * tall.col(from);
        }
    }
}

/// result = scale · leftᵀ · right, which must be symmetric.
void set_symmetric_product(const MatrixXd& left, const MatrixXd& right, double scale, MatrixXd& result) {
    result.resize(left.cols(), left.cols());
    for (Eigen::Index i = 0; i < left.cols(); ++i) {
        for (Eigen::Index j = 0; j <= i; ++j) {
            result(i, j) = result(j, i) = scale * left.col(i).dot(right.col(j));
        }
    }
}

class MomentTerms {
public:
    MomentTerms(const Cloud& target, const MatchingWeights& weights)
        : weights_(weights), points_(static_cast<double>(target.rows())),
          target_mean_(numerics::mean_point(target)), target_covariance_(numerics::covariance(target)),
          target_kurtosis_(weights.kurtosis != 0 ? numerics::mardia_kurtosis(target) : 0) {}

    double operator()(const Cloud& points, Cloud& gradient) {
        centred_ = points;
        slope_.resize(points.rows(), points.cols());
        double loss = 0;
        for (Eigen::Index axis = 0; axis < points.cols(); ++axis) {
            const double mean = centred_.col(axis).mean();
            const double gap = mean - target_mean_[axis];
            centred_.col(axis).array() -= mean;
            slope_.col(axis).setConstant(2 * weights_.mean * gap / points_);
            loss += weights_.mean * gap * gap;
        }
        if (weights_.covariance != 0 || weights_.kurtosis != 0) {
            loss += add_higher_moments();
        }
        for (Eigen::Index axis = 0; axis < points.cols(); ++axis) {
            gradient.col(axis) += slope_.col(axis);
        }
        return loss;
    }

private:
    double add_higher_moments() {
        set_symmetric_product(centred_, centred_, 1 / (points_ - 1), covariance_);
        double loss = weights_.covariance * (covariance_ - target_covariance_).squaredNorm();
        linear_part_ = 4 * weights_.covariance / (points_ - 1) * (covariance_ - target_covariance_);
        if (weights_.kurtosis != 0) {
            loss += add_kurtosis();
        }
        add_tall_product(centred_, linear_part_, slope_);
        return loss;
    }

    /// With c a centred point, w = Σ⁻¹c and q = c·w, b is the mean of q². Its gradient at a point is
    /// (4/n)(qw - mean of qw - Mc), where M is the sum of qwwᵀ over n - 1.
    double add_kurtosis() {
        if (factor_.compute(covariance_).info() != Eigen::Success) {
            throw numerics::AccuracyError("the covariance became singular, so the cloud has no kurtosis");
        }
        const Eigen::Index dimension = centred_.cols();
        square_.resize(dimension, dimension);
        for (Eigen::Index axis = 0; axis < dimension; ++axis) {
            square_.col(axis) = factor_.solve(Eigen::VectorXd::Unit(dimension, axis));
        }
        dual_.setZero(centred_.rows(), dimension);
        add_tall_product(centred_, square_, dual_);
        radii_.setZero(centred_.rows());
        for (Eigen::Index axis = 0; axis < dimension; ++axis) {
            radii_ += centred_.col(axis).cwiseProduct(dual_.col(axis));
        }
        const double gap = radii_.squaredNorm() / points_ - target_kurtosis_;
        const double scale = 8 * weights_.kurtosis * gap / points_;
        weighted_.noalias() = radii_.asDiagonal() * dual_;
        for (Eigen::Index axis = 0; axis < dimension; ++axis) {
            slope_.col(axis).array() += scale * (weighted_.col(axis).array() - weighted_.col(axis).mean());
        }
        set_symmetric_product(weighted_, dual_, scale / (points_ - 1), square_);
        linear_part_ -= square_;
        return weights_.kurtosis * gap * gap;
    }

    MatchingWeights weights_;
    double points_;
    Eigen::RowVectorXd target_mean_;
    MatrixXd target_covariance_;
    double target_kurtosis_;

    MatrixXd centred_;
    MatrixXd slope_;
    MatrixXd covariance_;
    MatrixXd linear_part_; ///< The part of the gradient that is this matrix times the centred point.
    MatrixXd square_;
    MatrixXd dual_;
    MatrixXd weighted_;
    Eigen::VectorXd radii_;
    Eigen::LLT<MatrixXd> factor_{target_covariance_};
};

} // namespace

numerics::Objective moment_terms(const Cloud& target, const MatchingWeights& weights) {
    return MomentTerms(target, weights);
}

} // namespace scalelaw::experiments
