#pragma once

#include "numerics/core/cloud.hpp"
#include "numerics/numbers/evidence.hpp"

#include <span>
#include <vector>

// Regular samples of shapes, and the homology that they prove.

namespace scalelaw::experiments {

/// Points of a shape, every point of which is nearer than `mesh` to one of them.
struct Net {
    numerics::Cloud points;
    double mesh = 0;
};

/// β₀, ..., up to the top dimension: the numbers of Vietoris-Rips bars that span [2·mesh, 4·mesh].
///
/// The net's complex at r maps to the shape's at r, and that to the net's at r + 2·mesh. So these are the
/// shape's own Betti numbers whenever its complex keeps its homology up to 4·mesh.
numerics::Graded<std::vector<int>> betti_numbers(const Net& net, int max_dimension);

/// Evenly spaced points of the unit circle from one angle to another, both included.
numerics::Cloud arc_points(int count, double from, double to);

/// Evenly spaced on a circle about the origin of the plane.
Net circle_net(int count, double radius);

/// The sphere about the origin of a space of 2 or 3 dimensions.
Net sphere_net(int dimension, double radius, double mesh);

/// A cubic lattice, with its outer points projected onto the ball.
Net ball_net(int dimension, double radius, double mesh);

/// The curve r = 1 + 0.4·cos(arms·θ), evenly in θ.
Net star_net(int count, int arms);

/// A plane profile with its origin at `radius` from the z-axis, at `count` even turns about that axis.
Net revolved(const Net& profile, double radius, int count);

/// A copy of a plane section across the x-axis at each position.
Net stacked(const Net& section, std::span<const double> positions);

/// The solid that the section sweeps along [-half_length, half_length], in steps no longer than 2·mesh.
Net extruded(const Net& section, double half_length);

/// The union of shapes in one space.
Net joined(std::span<const Net> parts);

/// 1 + 0.4·cos(arms·angle)
double star_radius(int arms, double angle);

} // namespace scalelaw::experiments
