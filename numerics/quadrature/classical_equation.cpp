#include "numerics/quadrature/classical_equation.hpp"

#include <algorithm>
#include <cmath>

namespace scalelaw::numerics {

ClassicalEquation::ClassicalEquation(const ClassicalWeight& weight, int polynomial_degree)
    : degree(polynomial_degree), bend(weight.b ? 1 : 0),
      unit(lcm(denominator(weight.a), denominator(weight.b.value_or(0))).convert_to<long>()),
      drift(numerator((weight.a + 1) * unit).convert_to<long>()),
      pull(weight.b ? numerator((weight.a + *weight.b + 2) * unit).convert_to<long>() : unit) {}

double ClassicalEquation::short_step(double u) const {
    const double turning = std::sqrt(std::max(lambda(0), static_cast<double>(pull) / unit) / sigma(u));
    const double step = 1 / std::max({4 / u, turning, std::abs(tau(u)) / sigma(u)});
    return (u + step) - u;
}

double ClassicalEquation::log_wronskian_growth(double u, double step) const {
    const double from_zero = -static_cast<double>(drift) / unit * std::log1p(step / u);
    return from_zero +
           (bend == 0 ? step : static_cast<double>(drift - pull) / unit * std::log1p(-step / (1 - u)));
}

} // namespace scalelaw::numerics
