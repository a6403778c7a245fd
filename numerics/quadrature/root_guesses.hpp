#pragma once

#include "numerics/quadrature/classical_equation.hpp"

#include <vector>

// Roots in double precision, without proof: the starting points of the certified march.

namespace scalelaw::numerics {

/// The smallest Gauss node of a Stieltjes chain of odd length.
double smallest_root(const std::vector<double>& chain);

/// `count` consecutive roots of the equation's polynomial, of which `first` is the first.
std::vector<double> guess_roots(const ClassicalEquation& equation, double first, int count);

} // namespace scalelaw::numerics
