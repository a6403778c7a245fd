#pragma once

#include "numerics/fits/line_fit.hpp"
#include "theory/families/test_function.hpp"

// The paper's measurement of decay: one FFT in double, and straight lines through all of its magnitudes.

namespace scalelaw::theory {

inline constexpr std::size_t paper_fft_points = 1U << 16U;

/// |DFT| / points of the test function at x = -1 + 2j/points, for k = 0..points/2. Aliasing and round-off are
/// left in, as the paper leaves them.
std::vector<double> fft_spectrum(const TestFunction& function, std::size_t points = paper_fft_points);

/// The same in long double from correctly rounded samples, to tell what owes to round-off.
std::vector<double> extended_fft_spectrum(const TestFunction& function,
                                          std::size_t points = paper_fft_points);

/// The magnitudes that enter a fit: first <= k < end, above the floor.
struct FitWindow {
    std::size_t first;
    std::size_t end;
    double floor;
};

/// The paper's windows, for choosing between the two models and for the slope.
inline constexpr FitWindow paper_model_window{5, 4000, 1e-15};
inline constexpr FitWindow paper_slope_window{5, 3000, 1e-14};

struct ProtocolFits {
    numerics::LineFit<double> stretched; ///< log c_k against √(k·scale).
    numerics::LineFit<double> algebraic; ///< log c_k against log k.
    double decades;                      ///< From the largest magnitude in the window to the smallest.
};

ProtocolFits protocol_fits(const std::vector<double>& spectrum, const Rational& scale,
                           const FitWindow& window);

} // namespace scalelaw::theory
