#include "experiments/shapes/nets.hpp"

#include "numerics/core/errors.hpp"
#include "numerics/persistence/rips.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace scalelaw::experiments {
namespace {

using numerics::Cloud;

constexpr double half_turn = std::numbers::pi;
constexpr double star_amplitude = 0.4;

Cloud cloud_of_coordinates(const std::vector<double>& coordinates, int dimension) {
    return Cloud::Map(coordinates.data(), static_cast<Eigen::Index>(coordinates.size()) / dimension,
                      dimension);
}

/// The fewest steps into which a length divides so that half a step is at most the mesh.
int steps_for_mesh(double length, double mesh) {
    return static_cast<int>(std::ceil(length / (2 * mesh)));
}

} // namespace

numerics::Graded<std::vector<int>> betti_numbers(const Net& net, int max_dimension) {
    std::vector<int> numbers;
    for (const auto& diagram : numerics::rips_barcode(net.points, {max_dimension, 4 * net.mesh})) {
        numbers.push_back(static_cast<int>(numerics::bars_spanning(diagram, 2 * net.mesh, 4 * net.mesh)));
    }
    return numerics::estimated(numbers); // The lengths are in double.
}

Cloud arc_points(int count, double from, double to) {
    Cloud points(count, 2);
    for (int index = 0; index < count; ++index) {
        const double angle = from + (to - from) * index / std::max(1, count - 1);
        points.row(index) << std::cos(angle), std::sin(angle);
    }
    return points;
}

Net circle_net(int count, double radius) {
    return {radius * arc_points(count, 0, 2 * half_turn * (count - 1) / count), radius * half_turn / count};
}

Net sphere_net(int dimension, double radius, double mesh) {
    if (dimension == 2) {
        return {circle_net(steps_for_mesh(2 * half_turn * radius, mesh), radius).points, mesh};
    }
    if (dimension != 3) {
        throw numerics::InputError("a net of a sphere needs 2 or 3 dimensions");
    }
    // Circles of latitude. Squared distances along and across them add, so each gets mesh/√2.
    const double part = mesh / std::numbers::sqrt2;
    const int latitudes = steps_for_mesh(half_turn * radius, part);
    std::vector<double> coordinates;
    for (int latitude = 0; latitude < latitudes; ++latitude) {
        const double angle = half_turn * (latitude + 0.5) / latitudes;
        const double across = radius * std::sin(angle);
        const Cloud circle = circle_net(steps_for_mesh(2 * half_turn * (across + part), part), across).points;
        for (const auto& point : circle.rowwise()) {
            coordinates.insert(coordinates.end(), {point[0], point[1], radius * std::cos(angle)});
        }
    }
    return {cloud_of_coordinates(coordinates, 3), mesh};
}

Net ball_net(int dimension, double radius, double mesh) {
    // Half a cell's diagonal is just under the mesh, and projection onto a convex body shortens distances.
    const double spacing = 1.999 * mesh / std::sqrt(dimension);
    const auto reach = static_cast<long>((radius + mesh) / spacing);
    const long side = 2 * reach + 1;
    std::vector<double> coordinates;
    Eigen::VectorXd point(dimension);
    for (long cell = 0; cell < std::lround(std::pow(side, dimension)); ++cell) {
        for (long axis = 0, rest = cell; axis < dimension; ++axis, rest /= side) {
            point[axis] = spacing * static_cast<double>(rest % side - reach);
        }
        if (point.norm() < radius + mesh) {
            point *= radius / std::max(radius, point.norm());
            coordinates.insert(coordinates.end(), point.begin(), point.end());
        }
    }
    return {cloud_of_coordinates(coordinates, dimension), mesh};
}

double star_radius(int arms, double angle) {
    return 1 + star_amplitude * std::cos(arms * angle);
}

Net star_net(int count, int arms) {
    Net net = circle_net(count, 1);
    for (int index = 0; index < count; ++index) {
        net.points.row(index) *= star_radius(arms, 2 * half_turn * index / count);
    }
    net.mesh *=
        std::hypot(1 + star_amplitude, star_amplitude * arms); // A bound on the speed along the curve.
    return net;
}

Net revolved(const Net& profile, double radius, int count) {
    const Net turns = circle_net(count, 1);
    std::vector<double> coordinates;
    for (const auto& turn : turns.points.rowwise()) {
        for (const auto& point : profile.points.rowwise()) {
            const double across = radius + point[0];
            coordinates.insert(coordinates.end(), {across * turn[0], across * turn[1], point[1]});
        }
    }
    const double outermost = radius + profile.points.col(0).maxCoeff() + profile.mesh;
    return {cloud_of_coordinates(coordinates, 3), std::hypot(profile.mesh, outermost * turns.mesh)};
}

Net stacked(const Net& section, std::span<const double> positions) {
    std::vector<double> coordinates;
    for (const double position : positions) {
        for (const auto& point : section.points.rowwise()) {
            coordinates.insert(coordinates.end(), {position, point[0], point[1]});
        }
    }
    return {cloud_of_coordinates(coordinates, 3), section.mesh};
}

Net extruded(const Net& section, double half_length) {
    const int steps = steps_for_mesh(2 * half_length, section.mesh);
    std::vector<double> positions(steps);
    for (int step = 0; step < steps; ++step) {
        positions[step] = half_length * ((2.0 * step + 1) / steps - 1);
    }
    return {stacked(section, positions).points, std::hypot(section.mesh, half_length / steps)};
}

Net joined(std::span<const Net> parts) {
    std::vector<double> coordinates;
    double mesh = 0;
    for (const Net& part : parts) {
        coordinates.insert(coordinates.end(), part.points.data(), part.points.data() + part.points.size());
        mesh = std::max(mesh, part.mesh);
    }
    return {cloud_of_coordinates(coordinates, static_cast<int>(parts.front().points.cols())), mesh};
}

} // namespace scalelaw::experiments
