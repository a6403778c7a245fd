#pragma once

#include <Eigen/Core>

// Polynomials p(d) = Π (root - d)/root with real roots, in the distance d from a feature, so that p(0) = 1.
// They are kept in this form because it loses nothing to cancellation, however large the contrast.

namespace scalelaw::theory {

/// mantissa·2^exponent: a size beyond the range of double.
struct ScaledSize {
    double mantissa = 1;
    long exponent = 0;

    double log() const;
};

/// |p(d)|, leaving out the root of index `omitted` if there is one. Its relative error is below
/// 2·(number of roots)·DBL_EPSILON.
ScaledSize size_at(const Eigen::ArrayXd& roots, double d, Eigen::Index omitted = -1);

/// Where |p| is largest on [low, high], which has no root inside. `guess` starts the search.
double peak_between(const Eigen::ArrayXd& roots, double low, double high, double guess);

/// A rigorous upper bound of |p| on [low, high], which has no root inside, from the tangent to the concave
/// function log|p| at `peak`.
ScaledSize bound_between(const Eigen::ArrayXd& roots, double low, double high, double peak);

} // namespace scalelaw::theory
