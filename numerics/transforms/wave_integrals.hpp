#pragma once

#include "numerics/numbers/evidence.hpp"
#include "numerics/numbers/types.hpp"

#include <functional>
#include <vector>

namespace scalelaw::numerics {

enum class Wave { cosine, sine };

/// A bounded function that is analytic inside each piece, and may be singular at their ends.
struct PiecewiseFunction {
    /// Makes the function afresh, once for each task, so that it may keep scratch space.
    std::function<std::function<Real(const Real&)>()> make;
    std::vector<Real> ends; ///< Ascending.
    bool even = false;      ///< Then the ends are symmetric about 0 too.
    double peak_width = 1;  ///< Terms are negligible beside a peak of height 1 and this width.
};

/// ∫ g(t)·cos(kt) dt, or the same with the sine, for each of the ascending indices k, by the tanh-sinh rule
/// at the working precision. The step is halved until two rules agree within 10^-digits · ∫|g|, and each
/// result is widened by that much: an estimate, not a proof. Throws AccuracyError if they never do.
std::vector<Graded<Interval>> wave_integrals(const PiecewiseFunction& g, Wave wave,
                                             const std::vector<long>& indices, int digits);

} // namespace scalelaw::numerics
