#pragma once

#include "numerics/numbers/evidence.hpp"
#include "theory/families/degree.hpp"
#include <string>

// Let p be a test function's Chebyshev series cut at degree N, M its greatest value outside (-scale, scale),
// and m its least on [-1,1]. Then p - m >= 0 shows any point mass at 0 above (M - m)/(p(0) - m). The
// detecting degree is the least N at which that is below the mass. No family can fall below the sharp law.

namespace scalelaw::theory {

/// Where the mass is below 1e-12, or the profile cancels, doubles do not suffice and the limit is lower.
inline constexpr long max_precise_detecting_degree = 100'000;

struct Detection {
    TestFunction function;
    /// That this polynomial detects the mass is certified. That no shorter truncation does is numerical.
    long degree = 0;
    /// An enclosure whose upper end is at least (M - m)/(p(0) - m), and below the mass.
    Interval detects_above{};
    std::vector<Real> coefficients{}; ///< Of T_0, ..., T_degree.
    int coefficient_digits = 0;       ///< The certificate also covers them rounded to so many digits.

    numerics::Graded<long> graded() const { return {degree, numerics::weakest_of(detects_above)}; }

    /// Rounded up to four digits, or to as many more as keep it below the mass.
    std::string detects_above_text(const Rational& mass) const;
};

/// Throws InputError for a faulty profile or a mass below 1e-200, DegreeOutOfReach, or AccuracyError if the
/// profile has detail that no grid resolves.
Detection detection_of(const TestFunction& function, const Rational& mass);

/// The same for the best member that a search over the parameters' ranges finds.
Detection best_detection(const Family& family, const Rational& scale, const Rational& mass);

} // namespace scalelaw::theory
