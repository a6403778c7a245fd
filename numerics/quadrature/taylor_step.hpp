#pragma once

#include "numerics/quadrature/classical_equation.hpp"

#include <vector>

namespace scalelaw::numerics {

/// Covers the rounding of the double arithmetic in which error bounds are carried, with ample room.
inline constexpr double bound_margin = 1 + 0x1p-20;

/// A solution of the equation over [u, u + step], in fixed point, as a polynomial in the fraction θ of the
/// step. One object serves a whole march, so that its integers are allocated once.
class TaylorStep {
public:
    /// Expands the solution whose value and θ-derivative at u are exactly these integers.
    /// u + step must be a double, and the step at most half the way to a singular point.
    void expand(const ClassicalEquation& equation, double u, double step, const Integer& value,
                const Integer& slope);

    /// The sum of the terms, or its derivative, at θ = 1.
    void sum_at_end(Integer& value, Integer& slope) const;

    /// The same at θ = position·2^-(bits + smallness), where |position| < 2^bits, each with its last
    /// `dropped` bits left out. With none dropped it adds less than 4·rounding() to the error.
    void sum_near_start(const Integer& position, long bits, long smallness, long dropped, Integer& value,
                        Integer& slope);

    /// For |θ| <= 1: a bound on the error of the terms' sum and of its derivative.
    double rounding() const { return rounding_; }

    /// For |θ| <= 1: a bound on any solution and its first two derivatives, if its starting data are at
    /// most 1.
    double growth() const { return growth_; }

private:
    std::vector<Integer> terms_;
    long count_ = 0;
    double rounding_ = 0;
    double growth_ = 0;
    Integer factor_;
    Integer product_;
};

} // namespace scalelaw::numerics
