#pragma once

#include "numerics/numbers/evidence.hpp"
#include "theory/families/sampled_spectrum.hpp"

namespace scalelaw::theory {

inline constexpr long max_coefficient_index = 1'000'000;
/// The most that the index times the support's half-width may be. The nodes of the quadrature grow with it.
inline constexpr long max_coefficient_waves = 100'000;
inline constexpr std::size_t max_coefficient_count = 10'000;
inline constexpr int max_coefficient_digits = 1000;

/// Each value fixes the digits asked for, unless it holds zero: then it is zero, or over 300 decades smaller
/// than the profile's mass.
struct Coefficient {
    long index = 0;
    numerics::Graded<Interval> value;
    numerics::Graded<Interval> sine; ///< ½∫φ(x)·sin(πkx) dx in the Fourier basis; zero for an even profile.
};

/// The true coefficients on [-1,1], free of aliasing: ½∫φ(x)·cos(πkx) dx, or the a_k of φ = Σ a_k·T_k.
/// They come in ascending order of index, once each. The precision rises until even the smallest is known.
/// Throws InputError for a faulty profile or past a limit above, and AccuracyError if quadrature fails.
std::vector<Coefficient> true_coefficients(const TestFunction& function, Basis basis,
                                           std::vector<long> indices, int digits);

/// A value of true_coefficients to the digits that it was asked for; "0" if it holds zero.
std::string coefficient_text(const Interval& value, int digits);

} // namespace scalelaw::theory
