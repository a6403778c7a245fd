#pragma once

#include "numerics/numbers/types.hpp"

#include <vector>

namespace scalelaw::numerics {

/// Angles from `from` to `to`, in half turns, within [0, 1].
struct Arc {
    double from;
    double to;
};

/// Proved bounds on p(s) = Σ c_k·cos(ks), however small it is beside its coefficients. The method is in
/// docs/families.md.
class CosineRange {
public:
    /// The bounds will be within about `tolerance` of the truth. The coefficients are taken exactly.
    CosineRange(const std::vector<Real>& coefficients, double tolerance);

    double upper_bound(Arc arc) const { return bound(arc, 1); }
    double lower_bound(Arc arc) const { return -bound(arc, -1); }

private:
    /// A polynomial in τ from -1 to 1, between two points of the grid, and how far p can be from it.
    struct Cell {
        std::vector<double> powers;
        double error;
    };

    double bound(Arc arc, int sign) const;
    std::size_t reflected(long index) const;
    Cell cell_in_double(long first) const;
    Cell cell_in_full(long first) const;

    double tolerance_;
    int digits_ = 0;
    long width_ = 0;            ///< The number of points of the grid that a cell's polynomial passes through.
    std::vector<Real> precise_; ///< Empty if doubles are enough.
    std::vector<double> values_;
    std::vector<Real> precise_weights_;
    std::vector<double> weights_; ///< Row i holds the powers of the Lagrange polynomial of point i.
    std::vector<double> weight_sums_;
    double uniform_error_ = 0;
};

} // namespace scalelaw::numerics
