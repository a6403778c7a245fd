#pragma once

#include "numerics/numbers/generic.hpp"

#include <optional>

namespace scalelaw::theory {

/// A contour for the coefficients of a profile g(w), w = 1 - u², that is analytic off w <= 0.
///
/// With x = sin t and τ = arcsin(scale), |a_k| <= (2/π)·|∫ g·exp(ikt) dt| over [-τ, τ]. Move the path onto
/// the two rays that leave ±τ at an angle of at most π/4, and meet above 0. At distance r along one,
/// w = sin(τ-t)·sin(τ+t)/scale² has |arg w| <= angle and |w| <= growth·r, and |exp(ikt)| = exp(-k·rise·r).
struct EdgeContour {
    Interval length; ///< Of each ray.
    Interval rise;
    Interval growth;
};

/// Empty for a scale over 0.7, where the bound on arg w fails.
inline std::optional<EdgeContour> edge_contour(const Interval& scale, const Interval& angle) {
    if (!numerics::certainly_less(scale, Interval(0.705))) {
        return std::nullopt;
    }
    const Interval edge = asin(scale);
    const Interval stretch = cosh(edge * tan(angle)) / scale; // |sin z| <= |z|·cosh(Im z).
    return EdgeContour{edge / cos(angle), sin(angle), 2 * edge * stretch * stretch};
}

} // namespace scalelaw::theory
