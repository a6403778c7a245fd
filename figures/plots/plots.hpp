#pragma once

#include "figures/drawing/figure.hpp"

// One function a figure, each in the file of its name, beside its script.

namespace scalelaw::figures {

/// A user's name is cut to this many characters in a key, and is whole in the CSV.
inline constexpr std::size_t longest_key_entry = 28;

Figure shell_ball_figure();
Figure fourier_decay_figure();
Figure shell_frontier_figure();
Figure tradeoff_figure();
Figure annulus_figure();
Figure legendre_fit_figure();
Figure contrast_figure();
Figure scale_law_figure();
Figure place_width_figure();
Figure fourier_constant_figure();
Figure detectors_figure();
Figure bandwidth_figure();

} // namespace scalelaw::figures
