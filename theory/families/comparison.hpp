#pragma once

#include "numerics/fits/line_fit.hpp"
#include "theory/families/degree.hpp"

#include <optional>

namespace scalelaw::theory {

/// The least degree of any polynomial whose largest size outside the scale is below `mass` times its value at
/// 0. Dolph-Chebyshev attains it. This criterion is a little kinder than that of degree_of.
long optimal_degree(const Rational& scale, const Rational& mass);

/// One family at one scale and mass.
struct Standing {
    std::string family;
    Rational scale;
    Rational mass;
    long optimum = 0;
    std::optional<FamilyDegree> found{};
    std::string why_none{}; ///< Why the degree is out of reach or does not converge.
    int rank = 0;           ///< 1 for the least degree at this scale and mass; equal degrees share a rank.
};

/// Every family at every scale and mass: by scale, then by mass, both as given, then by rank.
/// A faulty profile throws InputError.
std::vector<Standing> rank_families(const std::vector<Family>& families, const std::vector<Rational>& scales,
                                    const std::vector<Rational>& masses, Proof proof = Proof::where_possible);

/// The line through log N against log log(1/mass), whose slope is the exponent in N ∝ log(1/mass)^exponent.
numerics::LineFit<Interval> fit_mass_exponent(const std::vector<Rational>& masses,
                                              const std::vector<long>& degrees);

struct MassExponent {
    std::vector<Rational> masses;
    std::vector<long> degrees;
    double exponent = 0;
    double correlation = 0;
};

/// That fit for the best degrees at mass^(j/6), j = 1..6, rounded to three digits: for 1e-6, the paper's
/// masses. Empty if fewer than three of them have a degree, or all have the same.
std::optional<MassExponent> mass_exponent(const FamilyDegree& at_mass, const Rational& mass);

} // namespace scalelaw::theory
