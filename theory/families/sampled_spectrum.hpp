#pragma once

#include "theory/families/test_function.hpp"

namespace scalelaw::theory {

enum class Basis { fourier, chebyshev };

/// Arithmetic of up to this many digits is FFTW's: double, then long double.
inline constexpr int double_digits = std::numeric_limits<double>::digits10;
inline constexpr int fftw_digits = std::numeric_limits<long double>::digits10;

/// `half` points on each side of 0, a power of two, and the digits to work with.
struct Grid {
    std::size_t half;
    int digits;
};

/// The sizes of the coefficients of an interpolant on [-1,1]. Entry j belongs to T_k, or to the frequency
/// πk/2, with k = stride·j < 2·half; the stride is 2 for an even profile.
struct SampledSpectrum {
    long stride = 1;
    std::vector<double> magnitudes;
    double noise = 0; ///< An estimate of their summed round-off, were no digits lost to cancellation.
};

/// The profile at the Chebyshev points of the first kind, in double or Real: from the centre outward if it is
/// even, else from -1 to 1.
template <class T>
std::vector<T> chebyshev_samples(const TestFunction& function, std::size_t half);

/// From Chebyshev points of the first kind, or from equally spaced midpoints. It is aliased: the caller must
/// check convergence. Throws AccuracyError if a sample is not finite.
SampledSpectrum sampled_spectrum(const TestFunction& function, Basis basis, const Grid& grid);

/// The Chebyshev spectrum from enclosed samples. Its `noise` is a proved bound on the summed round-off, apart
/// from a relative error of 10^-12 in each entry. The family must have a tail bound.
SampledSpectrum enclosed_spectrum(const TestFunction& function, const Grid& grid);

/// How many of the `half` points lie in the support.
std::size_t points_in_support(const TestFunction& function, Basis basis, std::size_t half);

} // namespace scalelaw::theory
