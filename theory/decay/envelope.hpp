#pragma once

#include "theory/families/test_function.hpp"

namespace scalelaw::theory {

/// A Fourier coefficient as c_k / scale, at the frequency κ = k·scale. For a compact profile that is a
/// function of κ alone.
struct SpectrumPoint {
    double frequency;
    double log_size;
};

/// The coefficients that stand at least 40 times above aliasing and round-off, by rising frequency.
struct TrustedSpectrum {
    std::vector<SpectrumPoint> points;
    double decades = 0; ///< From the first coefficient down to the level of trust.
    /// The points end far short of the grid's end, and yet what follows them does not fall to the depth asked
    /// for.
    bool has_slow_tail = false;
};

/// Follows the spectrum for that many decades, at most 280, or as far as `most_points` samples show it.
/// A profile on the whole line has no Fourier series that is free of the ends of [-1,1], so its Chebyshev
/// coefficients at scale 1/20 stand in.
TrustedSpectrum trusted_spectrum(const TestFunction& function, int decades, std::size_t most_points);

/// One point for each eighth of an octave, or for each eight points if that is more: the highest above
/// `trend`, a function of the frequency.
std::vector<SpectrumPoint> envelope(const std::vector<SpectrumPoint>& points,
                                    const std::function<double(double)>& trend);

/// What a straight line in √κ, the paper's model, finds around one frequency.
struct LocalSlope {
    double frequency;
    double slope; ///< Minus the slope of log |c| against √κ on the envelope, over a factor 2 either way.
};

std::vector<LocalSlope> local_slopes(const TrustedSpectrum& spectrum);

} // namespace scalelaw::theory
