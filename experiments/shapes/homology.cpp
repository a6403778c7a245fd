#include "experiments/shapes/homology.hpp"

#include "experiments/shapes/samplers.hpp"
#include "numerics/numbers/interval.hpp"
#include "numerics/persistence/rips.hpp"
#include "numerics/statistics/moments.hpp"
#include "theory/shells/shells.hpp"

#include <Eigen/Geometry>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <ranges>

namespace scalelaw::experiments {
namespace {

using numerics::Cloud;
using numerics::never;

constexpr double torus_radius = 2;
constexpr double torus_tube = 0.7;
constexpr double solid_torus_tube = std::numbers::sqrt2 * torus_tube;

/// The feature size over the mesh; anything above 4 would do.
constexpr double meshes_a_feature = 4.5;

/// A sphere's complex changes at the edge of its inscribed regular simplex: √3·radius for a circle.
double filling_scale(int dimension, double radius) {
    return radius * std::sqrt(2.0 * (dimension + 1) / dimension);
}

std::vector<double> rounded_to_doubles(const std::vector<Interval>& values) {
    return {std::from_range,
            std::views::transform(values, [](const Interval& value) { return numerics::to_double(value); })};
}

double least_of_gaps_and(std::span<const double> ascending, double least) {
    for (std::size_t index = 1; index < ascending.size(); ++index) {
        least = std::min(least, ascending[index] - ascending[index - 1]);
    }
    return least;
}

MeasuredHomology measure_homology(const Net& net, int max_dimension, double feature_size) {
    return {betti_numbers(net, max_dimension), static_cast<std::size_t>(net.points.rows()), net.mesh,
            feature_size};
}

Net hollow_torus_profile() {
    return circle_net(20, torus_tube);
}

Net solid_torus_profile() {
    return ball_net(2, solid_torus_tube, 0.2);
}

double gauss_linking_sum(const Cloud& first, const Cloud& second) {
    // On a regular polygon the central difference is the tangent times sin(2π/n).
    const auto tangent = [](const Cloud& circle, Eigen::Index index) -> Eigen::RowVector3d {
        const Eigen::Index n = circle.rows();
        const double step = 2 * std::numbers::pi / static_cast<double>(n);
        return (circle.row((index + 1) % n) - circle.row((index + n - 1) % n)) *
               (step / (2 * std::sin(step)));
    };
    double sum = 0;
    for (Eigen::Index i = 0; i < first.rows(); ++i) {
        for (Eigen::Index j = 0; j < second.rows(); ++j) {
            const Eigen::RowVector3d apart = first.row(i) - second.row(j);
            sum += apart.dot(tangent(first, i).cross(tangent(second, j))) / std::pow(apart.norm(), 3);
        }
    }
    return sum / (4 * std::numbers::pi);
}

} // namespace

HollowAndSolid shells_and_ball(int dimension, int count) {
    const std::vector<double> radii =
        rounded_to_doubles(theory::gauss_shells(theory::UniformBall{dimension}, count).radii());
    const double size = least_of_gaps_and(radii, filling_scale(dimension, radii.front()));
    const double mesh = size / meshes_a_feature;
    std::vector<Net> shells;
    shells.reserve(radii.size());
    for (const double radius : radii) {
        shells.push_back(sphere_net(dimension, radius, mesh));
    }
    return {measure_homology(joined(shells), dimension - 1, size),
            measure_homology(ball_net(dimension, 1, mesh), dimension - 1, never)};
}

HollowAndSolid loops_and_tube(int count) {
    constexpr double length = 4;
    // The squared radius in a disk is uniform on [0, 1], so its Gauss nodes serve the axis too.
    std::vector<double> positions =
        rounded_to_doubles(theory::gauss_shells(theory::UniformBall{2}, count).rule.nodes);
    for (double& position : positions) {
        position = length * (position - 0.5);
    }
    const double size = least_of_gaps_and(positions, filling_scale(2, 1));
    const Net section = ball_net(2, 1, size / meshes_a_feature / std::numbers::sqrt2);
    return {measure_homology(stacked(circle_net(120, 1), positions), 1, size),
            measure_homology(extruded(section, length / 2), 1, never)};
}

HollowAndSolid torus_and_solid() {
    constexpr int turns = 34;
    return {measure_homology(revolved(hollow_torus_profile(), torus_radius, turns), 2,
                             filling_scale(2, torus_tube)),
            measure_homology(revolved(solid_torus_profile(), torus_radius, turns), 2,
                             filling_scale(2, torus_radius - solid_torus_tube))};
}

HollowAndSolid torus_profiles() {
    return {measure_homology(hollow_torus_profile(), 1, filling_scale(2, torus_tube)),
            measure_homology(solid_torus_profile(), 1, never)};
}

CirclePair circle_pair(bool linked) {
    constexpr double separation = 1;
    const Net first = stacked(circle_net(120, 1), std::array{0.0});
    Net second = first;
    second.points.col(0).swap(second.points.col(2));
    second.points.col(1).array() += linked ? separation : 2 + separation;
    const Net both = joined(std::array{first, second});
    return {measure_homology(both, 2, separation), gauss_linking_sum(first.points, second.points),
            numerics::rips_barcode(both.points, {2, 0.999 * separation})};
}

double relative_feature_bar(double scale, bool ring, numerics::RandomStream& stream) {
    constexpr int feature_points = 120;
    constexpr int background_points = 880;
    Cloud near = ring ? sample_sphere(feature_points, 2, stream) : sample_ball(feature_points, 2, stream);
    const Cloud background = stream.normal_cloud(background_points, 2);
    for (const auto& point : background.rowwise()) {
        const Eigen::RowVector2d relative = (point - Eigen::RowVector2d(3, 0)) / scale;
        if (relative.norm() < 1.5) {
            near.conservativeResize(near.rows() + 1, Eigen::NoChange);
            near.bottomRows(1) = relative;
        }
    }
    return numerics::longest_finite_bar(numerics::rips_loops(near)).length();
}

StrayPointEffect stray_point_effect(int corners) {
    const Cloud polygon = circle_net(corners, 1).points;
    Cloud with_centre = Cloud::Zero(corners + 1, 2);
    with_centre.topRows(corners) = polygon;
    return {numerics::mardia_kurtosis(with_centre) - numerics::mardia_kurtosis(polygon),
            numerics::longest_finite_bar(numerics::rips_loops(with_centre)).death,
            numerics::longest_finite_bar(numerics::dtm_loops(with_centre)).length() /
                numerics::longest_finite_bar(numerics::dtm_loops(polygon)).length()};
}

} // namespace scalelaw::experiments
