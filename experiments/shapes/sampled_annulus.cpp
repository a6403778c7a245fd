#include "experiments/shapes/sampled_annulus.hpp"

#include "experiments/shapes/samplers.hpp"
#include "numerics/numbers/interval.hpp"
#include "numerics/numbers/precision.hpp"
#include "numerics/statistics/moments.hpp"
#include "theory/radial/annulus.hpp"

#include <cmath>
#include <numbers>

namespace scalelaw::experiments {
namespace {

double squared_annulus_dilation() {
    return numerics::to_double(theory::ball_radius(2)(1) / sampled_annulus_radius()(1));
}

/// The mean square error of the sample covariance of a rotation-invariant law in the plane.
double covariance_sampling_error(const theory::RadialMoments& radius) {
    return numerics::to_double(radius(2) - radius(1) * radius(1) / 2) / annulus_sample_size;
}

} // namespace

double sampled_inner_radius() {
    static const double radius = [] {
        const numerics::WorkingPrecision precision(30);
        return numerics::to_double(theory::annulus_inner_radius());
    }();
    return radius;
}

theory::RadialMoments sampled_annulus_radius() {
    return [](int k) { return theory::uniform_radius_moment(Rational(sampled_inner_radius()), k); };
}

AnnulusAndDisk sample_annulus_and_disk(numerics::RandomStream& stream) {
    return {sample_annulus(annulus_sample_size, sampled_inner_radius(), stream),
            sample_ball(annulus_sample_size, 2, stream)};
}

CovarianceGaps covariance_gaps(const AnnulusAndDisk& clouds) {
    const Eigen::MatrixXd annulus = numerics::covariance(clouds.annulus);
    const Eigen::MatrixXd disk = numerics::covariance(clouds.disk);
    return {(annulus - disk).norm(), (squared_annulus_dilation() * annulus - disk).norm()};
}

double population_covariance_gap() {
    return numerics::to_double(theory::ball_radius(2)(1) - sampled_annulus_radius()(1)) / std::numbers::sqrt2;
}

CovarianceGaps mean_square_covariance_gaps() {
    const double disk = covariance_sampling_error(theory::ball_radius(2));
    const double annulus = covariance_sampling_error(sampled_annulus_radius());
    return {std::pow(population_covariance_gap(), 2) + disk + annulus,
            disk + std::pow(squared_annulus_dilation(), 2) * annulus};
}

} // namespace scalelaw::experiments
