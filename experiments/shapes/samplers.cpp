#include "experiments/shapes/samplers.hpp"

#include "experiments/shapes/nets.hpp"

#include <cmath>
#include <numbers>

namespace scalelaw::experiments {
namespace {

using numerics::Cloud;
using numerics::RandomStream;

template <class Draw>
Cloud with_rows_scaled(Cloud points, const Draw& draw_factor) {
    for (Eigen::Index row = 0; row < points.rows(); ++row) {
        points.row(row) *= draw_factor();
    }
    return points;
}

} // namespace

Cloud sample_sphere(int count, int dimension, RandomStream& stream) {
    Cloud points = stream.normal_cloud(count, dimension);
    for (Eigen::Index row = 0; row < count; ++row) {
        points.row(row) /= points.row(row).norm();
    }
    return points;
}

Cloud sample_ball(int count, int dimension, RandomStream& stream) {
    return with_rows_scaled(sample_sphere(count, dimension, stream),
                            [&] { return std::pow(stream.uniform(), 1.0 / dimension); });
}

Cloud sample_annulus(int count, double inner_radius, RandomStream& stream) {
    return with_rows_scaled(sample_sphere(count, 2, stream), [&] { return stream.uniform(inner_radius, 1); });
}

Cloud sample_two_clusters(int count, int dimension, double offset, double width, RandomStream& stream) {
    Cloud points = width * stream.normal_cloud(count, dimension);
    points.col(0).head(count / 2).array() -= offset;
    points.col(0).tail(count - count / 2).array() += offset;
    return points;
}

Cloud sample_segment(int count, double half_length, RandomStream& stream) {
    return with_rows_scaled(Cloud::Ones(count, 1), [&] { return stream.uniform(-half_length, half_length); });
}

Cloud sample_star(int count, int arms, RandomStream& stream) {
    Cloud points(count, 2);
    for (Eigen::Index row = 0; row < count; ++row) {
        const double angle = stream.uniform(0, 2 * std::numbers::pi);
        const double radius = star_radius(arms, angle);
        points.row(row) << radius * std::cos(angle), radius * std::sin(angle);
    }
    return points;
}

Cloud sample_filled_star(int count, int arms, RandomStream& stream) {
    return with_rows_scaled(sample_star(count, arms, stream),
                            [&] { return std::sqrt(2 * stream.uniform()); });
}

Cloud with_noise(const Cloud& points, double deviation, RandomStream& stream) {
    return points + deviation * stream.normal_cloud(points.rows(), points.cols());
}

} // namespace scalelaw::experiments
