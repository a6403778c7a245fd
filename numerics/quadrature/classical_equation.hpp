#pragma once

#include "numerics/quadrature/classical_weight.hpp"

namespace scalelaw::numerics {

/// σ·y'' + τ·y' + λ·y = 0, solved by a classical weight's orthogonal polynomial of degree n. Here
/// σ = u - bend·u² and τ = (drift - pull·u)/unit. Its Taylor coefficients at any point obey
///     σ·(k+1)(k+2)·c_(k+2) + (k+1)(σ'·k + τ)·c_(k+1) + λ_k·c_k = 0,  with λ_0 = λ.
struct ClassicalEquation {
    long degree;
    long bend; ///< 1 for Jacobi, 0 for Laguerre.
    long unit;
    long drift;
    long pull;

    ClassicalEquation(const ClassicalWeight& weight, int polynomial_degree);

    /// unit·λ_k
    long scaled_lambda(long k) const { return (degree - k) * (unit * bend * (degree + k - 1) + pull); }

    double lambda(long k) const { return static_cast<double>(scaled_lambda(k)) / unit; }
    double sigma(double u) const { return u * (1 - bend * u); }
    double tau(double u) const { return (drift - pull * u) / unit; }

    /// A step from u, at most 1/2 for Jacobi, over which no solution turns or grows by much more than one
    /// radian or one e-fold.
    double short_step(double u) const;

    /// The logarithm of the factor by which Wronskians grow from u to u + step (Abel's identity).
    double log_wronskian_growth(double u, double step) const;
};

} // namespace scalelaw::numerics
