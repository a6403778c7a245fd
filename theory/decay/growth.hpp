#pragma once

#include "numerics/fits/line_fit.hpp"
#include "theory/families/degree.hpp"

#include <optional>

namespace scalelaw::theory {

enum class GrowthForm {
    affine,    ///< N = offset + rate·log(1/f)
    log_power, ///< N ∝ log(1/f)^rate
    power,     ///< N ∝ f^-rate
    undetermined
};

std::string_view name_of(GrowthForm form);

/// How the paper's count grows as the mass f falls.
struct Growth {
    /// f^(j/6) for j = 1..6, to three digits, as far as they have a count: for 1e-6, the paper's masses.
    std::vector<Rational> masses;
    std::vector<long> degrees;

    /// The form that fits the last four, within a step of the degree and 1.5%. Where several do, the first in
    /// the order above.
    GrowthForm form = GrowthForm::undetermined;
    double rate = 0;
    double offset = 0;

    /// The paper's fit_mass_exponent to all of them, whether or not that form suits. Empty for fewer than
    /// three masses, or if the degrees are all the same.
    std::optional<numerics::LineFit<double>> paper_fit;
};

Growth growth_of(const FamilyDegree& at_mass, const Rational& mass);

/// "like f^-0.25, from the counts ..."
std::string growth_text(const Growth& growth);

} // namespace scalelaw::theory
