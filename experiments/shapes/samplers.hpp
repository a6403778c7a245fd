#pragma once

#include "numerics/random/stream.hpp"

// Independent draws from the shapes of sections 3 and 4, all centred at the origin.

namespace scalelaw::experiments {

/// Uniform on the unit sphere of a space of that dimension.
numerics::Cloud sample_sphere(int count, int dimension, numerics::RandomStream& stream);

/// Uniform in the unit ball.
numerics::Cloud sample_ball(int count, int dimension, numerics::RandomStream& stream);

/// In the plane, with a radius uniform on [inner_radius, 1]: the density falls as 1/r.
numerics::Cloud sample_annulus(int count, double inner_radius, numerics::RandomStream& stream);

/// Half the points at each of ±offset on the first axis, with normal noise of that width on every axis.
numerics::Cloud sample_two_clusters(int count, int dimension, double offset, double width,
                                    numerics::RandomStream& stream);

/// Uniform on [-half_length, half_length], in one dimension.
numerics::Cloud sample_segment(int count, double half_length, numerics::RandomStream& stream);

/// The curve r = 1 + 0.4·cos(arms·θ), with θ uniform.
numerics::Cloud sample_star(int count, int arms, numerics::RandomStream& stream);

/// That curve with each point drawn inwards as in a uniform disk, and dilated by √2 to keep its covariance.
numerics::Cloud sample_filled_star(int count, int arms, numerics::RandomStream& stream);

/// Adds normal noise of that standard deviation to every coordinate.
numerics::Cloud with_noise(const numerics::Cloud& points, double deviation, numerics::RandomStream& stream);

} // namespace scalelaw::experiments
