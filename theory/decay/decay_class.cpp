#include "theory/decay/decay_class.hpp"

#include "numerics/fits/line_fit.hpp"
#include "numerics/numbers/precision.hpp"

#include <boost/math/tools/minima.hpp>

#include <array>
#include <fmt/format.h>
#include <numeric>

namespace scalelaw::theory {
namespace {

using Points = std::vector<SpectrumPoint>;

constexpr std::array<std::string_view, 4> decay_names{"algebraic", "stretched exponential", "faster",
                                                      "undetermined"};
constexpr std::size_t fewest_peaks = 6;
constexpr double decisive_decades = 10;
constexpr double close_misfit = 0.15;

struct DecayModel {
    double level = 0;
    double power = 0;
    double constant = 0;
    double stretch = 0;
    double misfit = 0;

    double operator()(double kappa) const {
        return level - power * std::log(kappa) - constant * std::pow(kappa, stretch);
    }
};

/// Linear least squares once the stretch is fixed; stretch 0 is the pure power law.
DecayModel model_with_stretch(const Points& points, double stretch) {
    std::vector<double> logarithms;
    std::vector<double> stretched;
    std::vector<double> sizes;
    for (const SpectrumPoint& point : points) {
        logarithms.push_back(std::log(point.frequency));
        stretched.push_back(std::pow(point.frequency, stretch));
        sizes.push_back(point.log_size);
    }
    const auto by_power = numerics::fit_line(logarithms, sizes);
    DecayModel model{by_power.intercept, -by_power.slope, 0, stretch};
    std::vector<double> residuals = by_power.residuals;
    if (stretch != 0) {
        // The second regressor enters through the part of it that the first does not explain.
        const auto overlap = numerics::fit_line(logarithms, stretched);
        const auto rest = numerics::fit_line(overlap.residuals, residuals);
        model.constant = -rest.slope;
        model.power += rest.slope * overlap.slope;
        model.level -= rest.slope * overlap.intercept;
        residuals = rest.residuals;
    }
    model.misfit = std::sqrt(std::inner_product(residuals.begin(), residuals.end(), residuals.begin(), 0.0) /
                             static_cast<double>(points.size()));
    return model;
}

DecayModel model_with_best_stretch(const Points& points) {
    const auto misfit = [&](double stretch) { return model_with_stretch(points, stretch).misfit; };
    return model_with_stretch(points, boost::math::tools::brent_find_minima(misfit, 0.02, 4.0, 20).first);
}

/// The peaks are chosen against the fit so far. Windows that miss every crest lie far below it, and are
/// dropped.
Points settled_peaks(const Points& points) {
    Points peaks = envelope(points, [](double) { return 0.0; });
    for (int round = 0; round < 3 && peaks.size() >= fewest_peaks; ++round) {
        peaks = envelope(points, model_with_best_stretch(peaks));
        for (int trim = 0; trim < 4; ++trim) {
            const DecayModel model = model_with_best_stretch(peaks);
            Points kept = peaks;
            std::erase_if(kept, [&](const SpectrumPoint& peak) {
                return peak.log_size - model(peak.frequency) < -std::max(0.03, model.misfit);
            });
            peaks = kept.size() >= fewest_peaks ? kept : peaks;
        }
    }
    return peaks;
}

double simple_fraction_near(double stretch) {
    for (const double fraction : {1 / 4.0, 1 / 3.0, 1 / 2.0, 2 / 3.0, 3 / 4.0}) {
        if (std::abs(stretch - fraction) < 0.01) {
            return fraction;
        }
    }
    return stretch;
}

/// The points within a factor `span` of the last.
Points last_span(Points points, double span) {
    const double first = points.empty() ? 0 : points.back().frequency / span;
    std::erase_if(points, [&](const SpectrumPoint& point) { return point.frequency < first; });
    return points;
}

DecayFit fit_of_model(DecayClass decay, const DecayModel& model, const Points& points) {
    return {.decay = decay,
            .power = model.power,
            .constant = model.constant,
            .stretch = model.stretch,
            .misfit = model.misfit,
            .first_frequency = points.front().frequency,
            .last_frequency = points.back().frequency};
}

std::optional<DecayFit> power_law_fit(const Points& points, double most_misfit) {
    const Points peaks = settled_peaks(points);
    if (peaks.size() < fewest_peaks) {
        return std::nullopt;
    }
    const DecayModel model = model_with_stretch(peaks, 0);
    return model.misfit < most_misfit ? std::optional(fit_of_model(DecayClass::algebraic, model, points))
                                      : std::nullopt;
}

std::optional<DecayFit> exponential_fit(const Points& points, bool falls_to_the_end) {

    const Points peaks = settled_peaks(points);
    const std::optional free =
        peaks.size() < fewest_peaks ? std::nullopt : std::optional(model_with_best_stretch(peaks));
    if (!free || free->stretch > 0.95) {
        return falls_to_the_end ? std::optional(DecayFit{DecayClass::faster}) : std::nullopt;
    }
    const DecayModel model = model_with_stretch(peaks, simple_fraction_near(free->stretch));
    DecayFit fit = fit_of_model(DecayClass::stretched_exponential, model, points);
    fit.free_stretch = free->stretch;
    const double fall = fit.constant * (std::pow(fit.last_frequency, fit.stretch) -
                                        std::pow(fit.first_frequency, fit.stretch));
    // Anything gentler could be the passage from one power law to another, as Kaiser-Bessel's from 1/κ to
    // 1/κ².
    const double last_slope =
        fit.power + fit.constant * fit.stretch * std::pow(fit.last_frequency, fit.stretch);
    const bool decisive = fall > 3 && fit.stretch > 0.08 && last_slope > 2.2;
    return decisive && fit.misfit < close_misfit ? std::optional(fit) : std::nullopt;
}

/// A spectrum can fall fast for many decades and only then show its slow tail, so what the profile's ends
/// imply overrules the fit.
DecayFit decay_on_grid(const TestFunction& function, int decades, std::size_t points) {
    if (function.family.support == Support::polynomial) {
        return {DecayClass::faster};
    }
    const DecayFit fit = fit_decay(trusted_spectrum(function, decades, points));
    const Inspection inspection = inspect(function);
    const bool compact = function.family.support == Support::compact;
    // A profile that is cut off is not analytic. One on the whole line has a corner where [-1,1] repeats.
    const numerics::WorkingPrecision precision(20 + inspection.lost_digits);
    const auto size_at_end = [&](int side) {
        return abs(function.profile<Real>()(side / numerics::to_real(function.scale)));
    };
    const bool algebraic_tail =
        compact ? inspection.algebraic_edge : log10(std::max(size_at_end(1), size_at_end(-1))) > -fit.decades;
    const bool contradicted = fit.decay == DecayClass::faster
                                  ? compact || algebraic_tail
                                  : algebraic_tail && fit.decay != DecayClass::algebraic;
    return contradicted ? DecayFit{} : fit;
}

} // namespace

std::string_view name_of(DecayClass decay) {
    return decay_names.at(static_cast<std::size_t>(decay));
}

std::optional<DecayClass> decay_class_named(std::string_view name) {
    const auto* const found = std::find(decay_names.begin(), decay_names.end() - 1, name);
    return found == decay_names.end() - 1
               ? std::nullopt
               : std::optional(static_cast<DecayClass>(found - decay_names.begin()));
}

std::string decay_text(const DecayFit& fit) {
    if (fit.decay == DecayClass::faster || fit.decay == DecayClass::undetermined) {
        return fmt::format("{}: {}", name_of(fit.decay),
                           fit.decay == DecayClass::faster
                               ? "exponential or better"
                               : "no model fits the part of the spectrum in reach");
    }
    const std::string stretched = fit.decay == DecayClass::algebraic
                                      ? ""
                                      : fmt::format("·exp(-{:.4f}·(kε)^{:.3g})", fit.constant, fit.stretch);
    return fmt::format("{}: |c_k| ~ (kε)^{:.2f}{}, fitted for kε from {:.0f} to {:.0f}", name_of(fit.decay),
                       -fit.power, stretched, fit.first_frequency, fit.last_frequency);
}

DecayFit fit_decay(const TrustedSpectrum& spectrum) {
    const Points points = last_span(spectrum.points, 32);
    std::optional<DecayFit> fit = power_law_fit(points, close_misfit / 4);
    if (!fit) {
        fit = exponential_fit(points, spectrum.decades >= decisive_decades && !spectrum.has_slow_tail);
    }
    if (!fit) { // Five octaves may reach back into a main lobe.
        fit = power_law_fit(last_span(points, 4), close_misfit);
    }
    DecayFit result = fit.value_or(DecayFit{});
    result.decades = spectrum.decades;
    return result;
}

DecayFit decay_of(const TestFunction& function, int decades) {
    // What the mollifier needs, whose spectrum falls by d decades at κ = (1.3·d)².
    return decay_on_grid(function, decades, 8 * std::clamp<std::size_t>(decades * decades, 2048, 65'536));
}

DecayFit decay_beyond_mass(const TestFunction& function, const Rational& mass) {
    const double depth =
        function.values.empty() ? 3 : std::min(-std::log10(numerics::to_double(mass)), 200.0);
    return decay_on_grid(function, 30 + static_cast<int>(3 * depth), 1U << 14U);
}

} // namespace scalelaw::theory
