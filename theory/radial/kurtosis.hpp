#pragma once

#include "theory/radial/radial_law.hpp"

namespace scalelaw::theory {

/// Mardia's kurtosis E[((X - μ)ᵀ·Σ⁻¹·(X - μ))²], from its definition and the mixed moments of any law.
/// Throws InputError if the covariance is singular.
Rational mardia_kurtosis(const Moments& measure);

/// The paper's formula for a radial law: d²·(1 + Var(R²)/E[R²]²).
Rational radial_kurtosis(int dimension, const RadialMoments& radius);

/// Two equal components at ±offset on the first axis. Each is `width` times the given law.
Moments symmetric_mixture(const Moments& component, const Rational& offset, const Rational& width);

/// The paper's formula for Gaussian components: d(d + 2) - 2a⁴/(a² + w²)².
Rational gaussian_mixture_kurtosis(int dimension, const Rational& offset, const Rational& width);

} // namespace scalelaw::theory
