#pragma once

#include "theory/families/leak.hpp"
#include "theory/families/sampled_spectrum.hpp"

#include <optional>

namespace scalelaw::theory {

/// The degree lies from `least` to `most`.
struct DegreeRange {
    long least;
    long most;
};

/// The error Σ_{k >= N} |a_k| + leak against N, as far as one grid shows it, and where it falls below a mass.
/// Coefficients beyond the grid, and those that aliasing spoils, enter through their sums over octaves.
class ErrorCurve {
public:
    ErrorCurve(SampledSpectrum spectrum, const Leak& leak, double mass);

    /// Empty unless the error, with its uncertainty and `extra` more, falls below the mass on this grid.
    std::optional<DegreeRange> range(double extra = 0) const;

    /// The degree with allowance() added to the error, as a continuous function of the spectrum. If the grid
    /// shows none, a number past its end that grows with the shortfall.
    double merit() const;

    /// What a search should add to the error: the likely rest if it has a clear trend, else the whole
    /// uncertainty.
    double allowance() const { return std::min(likely_rest_, uncertainty_); }

    /// How far a coarser grid disagrees, about the error at the crossing and the coefficients before it.
    double distance_from(const ErrorCurve& coarser) const;

    /// The degree, roughly, if decay goes on as in the last octaves. Empty if they show no trend.
    std::optional<double> forecast() const;

    bool limited_by_roundoff() const;
    double error_at(long degree) const;
    /// As much as the coefficients beyond the grid may sum to, going by those on it.
    double beyond_grid() const { return rest_ + uncertainty_; }
    double uncertainty() const { return uncertainty_; }

    double leak() const { return leak_; }

private:
    void estimate_by_last_octave();
    void extrapolate_if_better();
    /// `end` is a power of two.
    double sum_between(std::size_t begin, std::size_t end) const;
    double error_from(std::size_t index) const;

    /// The real index at which the error passes `level`; its ceiling is the first with an error below.
    std::optional<double> crossing(double level) const;

    SampledSpectrum spectrum_;
    double leak_;
    double mass_;
    std::vector<double> blocks_;
    std::vector<double> octaves_; ///< Sums over [n/2, n), [n/4, n/2), ...
    std::size_t end_;             ///< Entries from here on are replaced by rest_.
    double rest_ = 0;
    double uncertainty_ = 0;
    double likely_rest_ = HUGE_VAL;
};

/// Under exp(-c·k^α) the fall of the logarithm over an octave grows by 2^α from each to the next.
struct Decline {
    double degree;
    double fall; ///< Over the octave up to that degree.
    double growth;
};

/// The degree at which the logarithm will have fallen by so much more.
double degree_after_fall(double log_fall, Decline decline);

} // namespace scalelaw::theory
