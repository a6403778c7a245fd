#include "figures/plots/plots.hpp"
#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/interval.hpp"
#include "queries/output/terminal.hpp"
#include "theory/decay/fft_protocol.hpp"
#include "theory/families/catalogue.hpp"
#include "theory/families/degree.hpp"

namespace scalelaw::figures {
namespace {

constexpr std::string_view fourier_decay_script =
#include "figures/plots/fourier_decay.gp.inc"
    ;

/// Returns all magnitudes, and adds about 300 of those in the window, evenly spaced in √k.
/// They come from the long double transform, since in double round-off reaches the digits shown.
std::vector<double> add_spectrum(Table& table, const std::string& series,
                                 const theory::TestFunction& function, const theory::FitWindow& window,
                                 const std::string& note = "") {
    std::vector<double> spectrum = theory::extended_fft_spectrum(function);
    for (std::size_t k = window.first; k < window.end; k += 1 + static_cast<std::size_t>(std::sqrt(k) / 3)) {
        if (spectrum[k] > window.floor) {
            table.add(series,
                      {numerics::exact_text(function.scale), std::to_string(k), significant(spectrum[k], 3)},
                      note);
        }
    }
    return spectrum;
}

void add_fitted_line(Table& table, const std::string& series, const Rational& scale,
                     const theory::FitWindow& window, const numerics::LineFit<double>& line,
                     const std::function<double(double)>& abscissa) {
    table.label(series + "_slope", places(-line.slope, 3));
    for (const std::size_t k : {window.first, window.end - 1}) {
        const double size = std::exp(line.intercept + line.slope * abscissa(static_cast<double>(k)));
        table.add(series + "_fit", {numerics::exact_text(scale), std::to_string(k), significant(size, 2)});
    }
}

Table fourier_decay_data(const Inputs& inputs) {
    const Rational narrow(3, 20);
    Table table({"scale", "k", "magnitude"});
    for (const auto& [series, scale] :
         {std::pair{"narrow", narrow}, std::pair{"wide", Rational(2 * narrow)}}) {
        const theory::TestFunction mollifier{theory::family_named("mollifier"), scale};
        const double epsilon = numerics::to_double(scale);
        table.label(std::string(series) + "_scale", numerics::exact_text(scale));
        const auto spectrum = add_spectrum(table, series, mollifier, theory::paper_slope_window);
        add_fitted_line(table, series, scale, theory::paper_slope_window,
                        theory::protocol_fits(spectrum, scale, theory::paper_slope_window).stretched,
                        [epsilon](double k) { return std::sqrt(k * epsilon); });
    }
    const theory::TestFunction triangle{theory::family_named("triangle"), narrow};
    const auto spectrum = add_spectrum(table, "triangle", triangle, theory::paper_model_window);
    add_fitted_line(table, "triangle", narrow, theory::paper_model_window,
                    theory::protocol_fits(spectrum, narrow, theory::paper_model_window).algebraic,
                    [](double k) { return std::log(k); });
    if (inputs.family) {
        const theory::TestFunction own = theory::best_member(*inputs.family, narrow, Rational(1, 1'000'000));
        theory::inspect(own);
        table.label("own_name", queries::clipped(own.family.name, longest_key_entry));
        table.label("own_parameters", own.values_text());
        add_spectrum(table, "own", own, theory::paper_slope_window, own.family.name);
    }
    return table;
}

} // namespace

Figure fourier_decay_figure() {
    return {.name = "fourier-decay",
            .caption = "Fourier coefficients of bumps of scale ε, with the paper's fits. Above: those of the "
                       "smooth mollifier have one slope in √(kε) at two scales. Below: those of the "
                       "Lipschitz triangle fall like a power. The paper's Fig. 2.",
            .claims = {"fourier.gevrey", "fourier.lipschitz"},
            .compute = fourier_decay_data,
            .script = fourier_decay_script,
            .takes = Takes::optional_family};
}

} // namespace scalelaw::figures
