#include "numerics/numbers/decimal.hpp"
#include "proofs_check/claims/topics.hpp"
#include "theory/decay/coefficients.hpp"
#include "theory/decay/decay_class.hpp"
#include "theory/decay/fft_protocol.hpp"
#include "theory/decay/mollifier_asymptotics.hpp"
#include "theory/families/catalogue.hpp"

#include <fmt/format.h>

namespace scalelaw::proofs_check {
namespace {

using theory::ProtocolFits;
using theory::TestFunction;

TestFunction bump(const char* name, int scale_in_hundredths) {
    return {theory::family_named(name), Rational(scale_in_hundredths, 100)};
}

/// The paper's fits in double, and again in long double.
struct TwoPrecisions {
    explicit TwoPrecisions(const TestFunction& function)
        : scale(function.scale), spectrum(theory::fft_spectrum(function)),
          extended(theory::extended_fft_spectrum(function)) {}

    std::pair<ProtocolFits, ProtocolFits> fits(const theory::FitWindow& window) const {
        return {theory::protocol_fits(spectrum, scale, window),
                theory::protocol_fits(extended, scale, window)};
    }

    std::pair<double, double> slopes() const {
        const auto [first, second] = fits(theory::paper_slope_window);
        return {first.stretched.slope, second.stretched.slope};
    }

    Rational scale;
    std::vector<double> spectrum;
    std::vector<double> extended;
};

void fourier_gevrey(const Checks& check, const Printed& paper, const Settings& /*settings*/) {
    const TwoPrecisions narrow(bump("mollifier", 15));
    const auto [fit, again] = narrow.fits(theory::paper_model_window);
    check.rounds_to("correlation with √(kε)", fit.stretched.correlation, again.stretched.correlation,
                    paper["stretched_correlation"]);
    check.rounds_to("correlation with log k", fit.algebraic.correlation, again.algebraic.correlation,
                    paper["algebraic_correlation"]);
    check.rounds_to("exponent of the algebraic fit", fit.algebraic.slope, again.algebraic.slope,
                    paper["algebraic_exponent"]);
    check.rounds_to("decades covered", fit.decades, again.decades, paper["decades"]);
    const auto [narrow_slope, narrow_again] = narrow.slopes();
    check.rounds_to("slope at ε = 0.15", narrow_slope, narrow_again, paper["slope_narrow"]);
    const auto [wide_slope, wide_again] = TwoPrecisions(bump("mollifier", 30)).slopes();
    check.rounds_to("slope at ε = 0.30", wide_slope, wide_again, paper["slope_wide"]);
}

/// The largest gap between the spectrum and its asymptotic form, in units of the envelope, times √ω.
double scaled_asymptotic_gap(const theory::TrustedSpectrum& spectrum) {
    double worst = 0;
    for (const auto& [frequency, log_size] : spectrum.points) {
        const double gap = std::exp(log_size - theory::mollifier_log_envelope(frequency)) -
                           std::abs(theory::mollifier_oscillation(frequency));
        worst = std::max(worst, std::abs(gap) * std::sqrt(std::numbers::pi * frequency));
    }
    return worst;
}

void fourier_constant(const Checks& check, const Printed& paper, const Settings& /*settings*/) {
    constexpr int decades = 101;
    const TestFunction mollifier = bump("mollifier", 15);
    const TwoPrecisions narrow(mollifier);
    const auto [narrow_slope, narrow_again] = narrow.slopes();
    const auto [wide_slope, wide_again] = TwoPrecisions(bump("mollifier", 30)).slopes();
    check.rounds_to("mean of the two fitted slopes", -(narrow_slope + wide_slope) / 2,
                    -(narrow_again + wide_again) / 2, paper["constant"]);
    // A transform of this size in double errs by about 1e-17.
    for (const auto& [k, value, sine] :
         theory::true_coefficients(mollifier, theory::Basis::fourier, {10, 1000}, 22)) {
        check.that(fmt::format("c_{} by quadrature, which the FFT matches to 1e-16", k),
                   less(std::abs(std::abs(numerics::to_double(value.value())) - narrow.spectrum[k]), 1e-16),
                   check.show(value.value()));
    }

    const Checks truth = check.as(Role::reinterprets);
    const theory::TrustedSpectrum spectrum = theory::trusted_spectrum(mollifier, decades, 1U << 17U);
    const double gap = scaled_asymptotic_gap(spectrum);
    truth.that("the asymptotic form holds to within 1/√ω of its envelope, over 100 decades",
               at_most(100, spectrum.decades) && less(gap, 1),
               fmt::format("{:.2f}/√ω at most, on {} coefficients", gap, spectrum.points.size()));
    const theory::DecayFit fit = theory::fit_decay(spectrum);
    truth.that("with the power fitted too, the constant is √π = 1.77245 to within 0.1%",
               equal(fit.stretch, 0.5) &&
                   less(std::abs(fit.constant / std::sqrt(std::numbers::pi) - 1), 1e-3),
               fmt::format("{:.4f}, with power {:.2f}", fit.constant, fit.power));
    const std::vector<theory::LocalSlope> slopes = theory::local_slopes(spectrum);
    const double printed = numerics::to_double(paper["constant"].value);
    truth.that("the paper's line, fitted further out, falls from above the printed constant to below 1.8",
               less(printed, slopes.front().slope) && less(slopes.back().slope, 1.8),
               fmt::format("{:.3f} at kε = {:.0f}, {:.3f} at kε = {:.0f}", slopes.front().slope,
                           slopes.front().frequency, slopes.back().slope, slopes.back().frequency));
    check.corrects(paper, "constant", sqrt(numerics::pi_interval()));
    check.headline(paper["constant"].text, fmt::format("{:.3f} = √π", fit.constant));
}

void fourier_lipschitz(const Checks& check, const Printed& paper, const Settings& /*settings*/) {
    const TestFunction triangle = bump("triangle", 15);
    const auto [fit, again] = TwoPrecisions(triangle).fits(theory::paper_model_window);
    check.rounds_to("exponent from the FFT", fit.algebraic.slope, again.algebraic.slope, paper["exponent"]);

    const double scale = numerics::to_double(triangle.scale);
    std::vector<double> exact{scale / 2};
    while (exact.size() < theory::paper_model_window.end) {
        const double angle = std::numbers::pi * static_cast<double>(exact.size()) * scale / 2;
        exact.push_back(scale / 2 * std::pow(std::sin(angle) / angle, 2));
    }
    const double unsampled =
        theory::protocol_fits(exact, triangle.scale, theory::paper_model_window).algebraic.slope;
    const double predicted = numerics::to_double(paper["predicted_exponent"].value);
    check.that("exponent from the exact coefficients (ε/2)·sinc²(πkε/2), to within 0.01",
               less(std::abs(unsampled - predicted), 0.01), fmt::format("{:.4f}", unsampled),
               paper["predicted_exponent"]);
}

} // namespace

std::vector<Claim> fourier_claims() {
    return {
        {.id = "fourier.gevrey",
         .section = "3",
         .statement = "The mollifier's Fourier coefficients fall like exp(-c·√(kε)) and not like a power, "
                      "with the same slope at two scales.",
         .method = "FFTW on 65536 points of [-1,1), in double and again in long double. Correlations and "
                   "exponent at ε = 0.15 over 5 ≤ k < 4000 where c_k > 1e-15; slopes over 5 ≤ k < 3000 "
                   "where c_k > 1e-14.",
         .run = fourier_gevrey},
        {.id = "fourier.constant",
         .section = "3",
         .statement = "The fitted slope is a universal constant c of the decay exp(-c·√(kε)).",
         .method = "The paper's fit is repeated. The spectrum is then followed for 100 decades at high "
                   "precision, and compared with its saddle-point form at every frequency.",
         .correction = "With ω = πkε, c_k is asymptotic to a constant times ω^(-3/4)·exp(-√ω)·cos(ω - √ω - "
                       "3π/8), so c = √π = 1.77245. The paper's line leaves out the power, and so has the "
                       "slope √π + 3/(2√(kε)), which depends on the range fitted.",
         .run = fourier_constant,
         .corrected_numbers = {"constant"}},
        {.id = "fourier.lipschitz",
         .section = "3",
         .statement = "The Fourier coefficients of a Lipschitz bump fall like an inverse square.",
         .method = "The triangle at ε = 0.15 under the same FFT protocol, and the same fit to its exact "
                   "coefficients. Aliasing fills in their zeros, which accounts for the gap between the "
                   "two.",
         .run = fourier_lipschitz},
    };
}

} // namespace scalelaw::proofs_check
