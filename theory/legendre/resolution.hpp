#pragma once

#include "numerics/fits/line_fit.hpp"
#include "numerics/numbers/evidence.hpp"
#include "theory/legendre/features.hpp"

#include <vector>

namespace scalelaw::theory {

inline constexpr int max_resolved_degree = 32'768;

/// The most that degree·scale may be, over the distance from the centres to the boundary.
inline constexpr int max_resolved_reach = 64;

/// A level for the norm of the difference between the rings' and the disks' coefficients.
struct ResolutionThreshold {
    Rational level = Rational(1, 20);
    bool relative = false; ///< As a share of the disks' own norm at the same degree.
};

struct Resolution {
    numerics::Graded<int> degree;
    Interval difference; ///< The norm at that degree, divided by the disks' if the threshold is relative.
};

/// The first even degree at which the difference exceeds the threshold. Certified.
/// Throws InputError past the limits above, and AccuracyError if a norm equals the threshold to 300 digits.
Resolution resolved_degree(const Features& features, const ResolutionThreshold& threshold = {});

/// degree ≈ prefactor·scale^exponent, by least squares on the logarithms.
struct PowerLaw {
    Interval prefactor;
    Interval exponent;
    Interval correlation;
    std::vector<Interval> residuals; ///< In log(degree).
};

PowerLaw fit_power_law(const std::vector<Rational>& scales, const std::vector<int>& degrees);

/// Resolved degrees of one feature at the origin over some scales, and their fit.
struct ResolutionCurve {
    std::vector<Rational> scales;
    std::vector<int> degrees;
    PowerLaw fit;
};

ResolutionCurve resolution_curve(const std::vector<Rational>& scales,
                                 const ResolutionThreshold& threshold = {});

/// The scales that reproduce the paper's fit. The paper does not list them; they are inferred.
std::vector<Rational> paper_resolution_scales();

/// Scales at which rounding to an even degree no longer matters, for the fixed and the relative threshold.
std::vector<Rational> fine_resolution_scales();
std::vector<Rational> relative_resolution_scales();

} // namespace scalelaw::theory
