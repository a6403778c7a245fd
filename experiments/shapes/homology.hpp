#pragma once

#include "experiments/shapes/nets.hpp"
#include "numerics/numbers/evidence.hpp"
#include "numerics/persistence/barcode.hpp"
#include "numerics/random/stream.hpp"

// The pairs of shapes whose homology section 3 contrasts.

namespace scalelaw::experiments {

/// Betti numbers from betti_numbers, with the scales that make them the shape's.
struct MeasuredHomology {
    numerics::Graded<std::vector<int>> betti;
    std::size_t points = 0;
    double mesh = 0;
    double feature_size = 0; ///< Where components first meet or a hole first fills; infinite if convex.

    numerics::Truth resolved() const { return numerics::less(4 * mesh, feature_size); }
};

struct HollowAndSolid {
    MeasuredHomology hollow;
    MeasuredHomology solid;
};

/// So many Gauss shells, and the unit ball, in 2 or 3 dimensions and at one mesh.
HollowAndSolid shells_and_ball(int dimension, int count);

/// Unit loops of 120 points at so many Gauss nodes of the axis of a tube of length 4, and that tube.
HollowAndSolid loops_and_tube(int count);

/// The torus of radii 2 and 0.7 on a 34 × 20 grid, and the solid torus whose profile has its covariance.
HollowAndSolid torus_and_solid();

/// The profiles of those two: a circle and a disk.
HollowAndSolid torus_profiles();

/// Two unit circles a distance 1 apart.
struct CirclePair {
    MeasuredHomology homology;
    double linking_number = 0; ///< Gauss's double integral, by the trapezoidal rule.
    numerics::Barcode below_separation;
};

CirclePair circle_pair(bool linked);

/// A standard normal plane cloud of 1000 points, 120 of them moved to a ring or a disk of radius `scale`
/// about (3, 0). Returns the longest H1 bar among the points within 1.5·scale of there, over the scale.
double relative_feature_bar(double scale, bool ring, numerics::RandomStream& stream);

/// What one more point, at the centre, does to a regular polygon in the unit circle.
struct StrayPointEffect {
    double kurtosis_change = 0;
    double loop_death = 0;
    double dtm_length_ratio = 0; ///< Of the loop in the DTM filtration, after over before.
};

StrayPointEffect stray_point_effect(int corners);

} // namespace scalelaw::experiments
