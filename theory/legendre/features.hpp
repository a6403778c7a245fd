#pragma once

#include "numerics/numbers/types.hpp"

#include <vector>

// Rings and disks in [-1,1]², seen through the orthonormal basis √(i + ½)·P_i(x)·√(j + ½)·P_j(y).

namespace scalelaw::theory {

inline constexpr int max_feature_count = 1'024;

/// Features at every pair of these coordinates.
struct FeatureBlock {
    std::vector<Rational> x;
    std::vector<Rational> y;
};

/// Features of one radius that share the mass 1 equally.
struct Features {
    Rational scale;
    std::vector<FeatureBlock> blocks;

    long count() const;

    /// The least distance from a centre to the boundary. Throws InputError if a feature leaves the square.
    Rational clearance() const;
};

Features feature_at_origin(const Rational& scale);

/// On a ⌈√count⌉² grid over [-3/4, 3/4]², filled row by row from the corner, where a single feature sits.
Features features_on_grid(const Rational& scale, int count);

enum class FeatureShape { ring, disk, ring_minus_disk };

/// The mean of x^a·y^b over the shape with radius 1.
Rational shape_moment(FeatureShape shape, int a, int b);

/// The mean of P_i(x)·P_j(y): the coefficient, but for the factor √((i + ½)(j + ½)).
Rational legendre_mean(const Features& features, FeatureShape shape, int i, int j);

/// The sum of the squared coefficients with i + j <= degree, in O(degree⁴) rational operations.
Rational exact_squared_norm(const Features& features, FeatureShape shape, int degree);

} // namespace scalelaw::theory
