#pragma once

#include "numerics/numbers/types.hpp"

#include <vector>

namespace scalelaw::numerics {

/// sin(π·(first + step·i) / (2·quarter)) for i < count, all in the first quadrant, each within 16 units of
/// round-off. For double, Real and Interval.
template <class T>
std::vector<T> sines(std::size_t quarter, std::size_t first, std::size_t step, std::size_t count);

/// The a_k, k < n, for which Σ a_k·cos(kθ) takes the values `samples` at θ_j = π(j+½)/n; with x = cos θ they
/// are Chebyshev coefficients. n is a power of two, at least 4. By FFTW for double and long double.
template <class T>
std::vector<T> cosine_coefficients(std::vector<T> samples);

/// The inverse: Σ c_k·cos(kθ_j) at those `size` points, for at most that many coefficients. For double and
/// Real.
template <class T>
std::vector<T> cosine_values(const std::vector<T>& coefficients, std::size_t size);

/// The same in double by a plain radix-2 transform, whose rounding, unlike FFTW's, has a proved bound.
std::vector<double> bounded_cosine_values(const std::vector<double>& coefficients, std::size_t size);

/// For that and for Real: each value is within this many units of round-off, times Σ|c_k|.
double cosine_values_roundoff(std::size_t size);

/// For Real: Σ_k |error of a_k| is at most this many times 10^-working_digits() · max |sample|.
double cosine_roundoff_factor(std::size_t size);

} // namespace scalelaw::numerics
