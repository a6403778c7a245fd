#pragma once

namespace scalelaw::theory {

/// By the saddle-point method the mollifier has c_k ~ scale·envelope·cos(ω - √ω - 3π/8) at ω = π·k·scale,
/// with envelope = 2^(-1/4)·√π·exp(3/4)·ω^(-3/4)·exp(-√ω). This is the logarithm of the envelope at κ =
/// k·scale.
double mollifier_log_envelope(double frequency);

/// The cosine factor.
double mollifier_oscillation(double frequency);

} // namespace scalelaw::theory
