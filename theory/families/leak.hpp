#pragma once

#include "theory/families/test_function.hpp"

namespace scalelaw::theory {

/// The share of ∫|profile| that lies outside |u| <= 1, with an estimate of its error.
struct Leak {
    double share = 0;
    double error = 0;
};

/// From the family's closed form, or by quadrature of a profile evaluated with that many digits.
/// Throws InputError if the profile has no finite mass.
Leak leak_of(const TestFunction& function, int digits);

/// ∫ f from `from` to `to` by adaptive Gauss-Kronrod quadrature. Adds its error estimate to `error`.
double adaptive_integral(const std::function<double(double)>& f, double from, double to, double& error);

} // namespace scalelaw::theory
