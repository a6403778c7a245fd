#pragma once

#include "numerics/numbers/types.hpp"

namespace scalelaw::theory {

/// A bound on Σ_{k >= degree} |a_k| for exp(-x²/(2·width²)): 2·exp(z·(cosh t - 1) - degree·t/2), with
/// z = 1/(4·width²). It holds for every t > 0.
Interval gaussian_tail_bound(const Interval& width, long degree, const Interval& t);

/// The share of a Gaussian's mass outside [-scale, scale], for sigma = width / scale.
Interval gaussian_leak(const Interval& sigma);

} // namespace scalelaw::theory
