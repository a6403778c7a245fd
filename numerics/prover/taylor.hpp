#pragma once

#include "numerics/prover/number.hpp"

#include <vector>

namespace scalelaw::numerics {

/// f(x), f'(x), f''(x)/2!, ..., to that order, for all x in `at`. Empty if the function is not one of those
/// that are expanded. It must be smooth on `at`.
std::vector<Number> taylor_coefficients(std::string_view function, const Number& at, int order);

/// The same for x^exponent.
std::vector<Number> taylor_coefficients_of_power(const Rational& exponent, const Number& at, int order);

} // namespace scalelaw::numerics
