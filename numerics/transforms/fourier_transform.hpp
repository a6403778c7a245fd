#pragma once

#include "numerics/numbers/types.hpp"

#include <vector>

// Any number of threads may run these at once.

namespace scalelaw::numerics {

/// Replaces z by Z_k = Σ_j z_j·exp(-2πijk/n), by FFTW. Real and imaginary parts alternate in `parts`.
void fourier_transform(std::vector<double>& parts);
void fourier_transform(std::vector<long double>& parts);

/// The same by a plain radix-2 transform in double or Real, for n a power of two. `quarter_wave` holds
/// sin(πj/(2q)) for j = 0..q, where n divides 4q.
template <class T>
void fourier_transform(std::vector<T>& parts, const std::vector<T>& quarter_wave);

/// |Σ_j y_j·exp(-2πijk/n)| / n for k = 0..⌊n/2⌋, by FFTW in double or long double.
template <class T>
std::vector<double> fourier_magnitudes(const std::vector<T>& samples);

} // namespace scalelaw::numerics
