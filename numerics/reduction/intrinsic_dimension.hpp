#pragma once

#include "numerics/core/cloud.hpp"

namespace scalelaw::numerics {

/// The TwoNN estimate of Facco, d'Errico, Rodriguez and Laio (2017). In dimension d the ratio μ of a point's
/// second to its first neighbour distance has 1 - F(μ) = μ^-d; d is the least-squares slope through the
/// origin, without the largest tenth of the ratios. Repeated points count once.
/// Throws InputError if there are fewer than three distinct points or the ratios are all 1.
double two_nn_dimension(const Cloud& points);

} // namespace scalelaw::numerics
