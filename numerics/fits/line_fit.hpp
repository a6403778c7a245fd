#pragma once

#include "numerics/numbers/types.hpp"

#include <vector>

namespace scalelaw::numerics {

/// The least-squares line y = intercept + slope·x.
template <class Number>
struct LineFit {
    Number slope;
    Number intercept;
    Number correlation;            ///< Pearson's R; not a number if y is constant.
    std::vector<Number> residuals; ///< y minus the line, point by point.
};

/// For double, Real and Interval; with intervals it encloses the exact fit.
/// Throws InputError unless there are two different x.
template <class Number>
LineFit<Number> fit_line(const std::vector<Number>& x, const std::vector<Number>& y);

} // namespace scalelaw::numerics
