#pragma once

#include "theory/families/sampled_spectrum.hpp"

#include <optional>

namespace scalelaw::theory {

/// Where a test function's polynomials live as cosine series in an angle s from 0 to π. For an even profile
/// x = sin(s/2), and otherwise x = -cos s. In both, the coefficient of T_(stride·j) is (-1)^j times that of
/// cos(js).
struct AngleFrame {
    explicit AngleFrame(const TestFunction& function);

    long stride;
    double centre; ///< In half turns, like the next.
    double reach;  ///< From the centre to the edge of the scale, rounded down.
};

/// The Chebyshev series of a test function from one grid, and what its truncations detect. All of it is
/// numerical: it finds the candidate, which a certificate then judges.
class Truncations {
public:
    Truncations(const TestFunction& function, double mass, const Grid& grid);

    /// The highest degree that this grid gives well.
    long top() const { return frame_.stride * (std::ssize(rounded_) - 1); }

    /// (M - m)/(p(0) - m) for the truncation p of that degree; infinite unless p(0) > m.
    double detects_above(long degree) const;

    /// The least degree from `first` to `last` at which that is below `level`.
    std::optional<long> least_degree(long first, long last, double level) const;

    /// What it tends to as the degree grows, from the samples themselves.
    double limit() const { return limit_; }

    /// Of cos(js).
    std::vector<Real> coefficients(long degree) const;

private:
    struct Peak {
        double angle = 0;
        double value = -HUGE_VAL;
    };
    struct Extremes {
        double centre = 0;
        Peak highest; ///< Outside the scale.
        Peak lowest;  ///< Anywhere; its value is negated.

        double ratio() const;
    };

    template <class T>
    void take_samples(const TestFunction& function, std::size_t half, std::vector<T>& coefficients);
    std::vector<double> values_at(const std::vector<double>& angles, std::size_t count) const;
    Extremes extremes(std::size_t count) const;
    bool is_outside(double angle) const;

    AngleFrame frame_;
    double mass_;
    int digits_;
    double limit_ = 0;
    std::vector<double> rounded_;
    std::vector<Real> precise_; ///< Empty if doubles are enough.
};

} // namespace scalelaw::theory
