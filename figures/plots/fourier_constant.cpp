#include "figures/plots/plots.hpp"
#include "theory/decay/envelope.hpp"
#include "theory/decay/fft_protocol.hpp"
#include "theory/decay/mollifier_asymptotics.hpp"
#include "theory/families/catalogue.hpp"

#include <numbers>

namespace scalelaw::figures {
namespace {

constexpr std::string_view fourier_constant_script =
#include "figures/plots/fourier_constant.gp.inc"
    ;

/// Minus the derivative of the envelope's logarithm by √κ.
double saddle_point_slope(double frequency) {
    constexpr double step = 1e-3;
    const auto at_root = [](double root) { return theory::mollifier_log_envelope(root * root); };
    return (at_root(std::sqrt(frequency) - step) - at_root(std::sqrt(frequency) + step)) / (2 * step);
}

Table fourier_constant_data(const Inputs& /*inputs*/) {
    const auto mollifier = [](const Rational& scale) {
        return theory::TestFunction{theory::family_named("mollifier"), scale};
    };
    const auto fitted_slope = [&](const Rational& scale) {
        return -theory::protocol_fits(theory::fft_spectrum(mollifier(scale)), scale,
                                      theory::paper_slope_window)
                    .stretched.slope;
    };
    const Rational narrow(3, 20);
    Table table({"frequency", "local_slope", "saddle_point_slope"});
    table.label("paper_slope", places((fitted_slope(narrow) + fitted_slope(2 * narrow)) / 2, 2));
    table.label("limit", places(std::sqrt(std::numbers::pi), 4));
    for (const auto& [frequency, slope] :
         theory::local_slopes(theory::trusted_spectrum(mollifier(narrow), 101, 1U << 17U))) {
        table.add("mollifier",
                  {significant(frequency, 5), places(slope, 3), places(saddle_point_slope(frequency), 3)});
    }
    return table;
}

} // namespace

Figure fourier_constant_figure() {
    return {.name = "fourier-constant",
            .caption = "The slope of the paper's line, fitted to the mollifier's spectrum around ever higher "
                       "frequencies. It is no constant: it passes through the paper's value and falls "
                       "towards √π, as the saddle-point form predicts.",
            .claims = {"fourier.constant"},
            .compute = fourier_constant_data,
            .script = fourier_constant_script};
}

} // namespace scalelaw::figures
