#include "theory/decay/mollifier_asymptotics.hpp"

#include <cmath>
#include <numbers>

namespace scalelaw::theory {

double mollifier_log_envelope(double frequency) {
    const double omega = std::numbers::pi * frequency;
    return std::log(std::numbers::pi) / 2 - std::numbers::ln2 / 4 + 0.75 * (1 - std::log(omega)) -
           std::sqrt(omega);
}

double mollifier_oscillation(double frequency) {
    const double omega = std::numbers::pi * frequency;
    return std::cos(omega - std::sqrt(omega) - 3 * std::numbers::pi / 8);
}

} // namespace scalelaw::theory
