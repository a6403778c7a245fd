#pragma once

#include "numerics/fits/line_fit.hpp"
#include "numerics/numbers/evidence.hpp"

namespace scalelaw::theory {

/// The line through log N against log log(1/mass), whose slope is the exponent in N ∝ log(1/mass)^exponent.
numerics::LineFit<Interval> fit_mass_exponent(const std::vector<Rational>& masses,
                                              const std::vector<long>& degrees);

/// The paper's experiment: degrees at scale 0.1 and masses 1e-1..1e-6, and their fit_mass_exponent.
struct PaperDegrees {
    std::vector<Rational> masses;
    numerics::Graded<std::vector<long>> degrees; ///< With the weakest grade of all that entered.
    numerics::LineFit<Interval> fit;
};

PaperDegrees paper_mollifier_degrees();

/// For each mass the best sigma of 0.05, 0.1, 0.15, 0.2, 0.3 and 0.45.
PaperDegrees paper_gaussian_degrees();

} // namespace scalelaw::theory
