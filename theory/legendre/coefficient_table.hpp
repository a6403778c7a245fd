#pragma once

#include "theory/legendre/features.hpp"

#include <vector>

namespace scalelaw::theory {

/// All Legendre coefficients of a shape up to a degree, in factored form: that of (i, j) is the dot product
/// of row i of one thin table with row j of another. Their width is about the number of Taylor terms that a
/// Legendre polynomial needs across one feature, so a norm costs O(degree·width²), whatever the count.
class CoefficientTable {
public:
    CoefficientTable(const Features& features, FeatureShape shape, int max_degree);

    /// Encloses the norm of the coefficients with i + j <= degree, truncation included.
    Interval norm(int degree) const;

    /// The same from double arithmetic with an error bound: far faster, and wide where terms cancel.
    Interval quick_norm(int degree) const;

    template <class Number>
    struct Factors {
        /// A row that is zero by symmetry is empty.
        std::vector<std::vector<Number>> left;
        std::vector<std::vector<Number>> right;
    };

private:
    Interval with_truncation(const Interval& squared_norm, int degree) const;

    Factors<Interval> enclosures_;
    Factors<double> middles_;
    Factors<double> sizes_; ///< An entry is within DBL_EPSILON·size of its middle.
    std::size_t width_ = 0;
    Real truncation_; ///< Bounds the Taylor remainder of any P_n across a feature.
};

} // namespace scalelaw::theory
