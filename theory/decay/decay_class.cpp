#include "theory/decay/decay_class.hpp"

#include "numerics/fits/line_fit.hpp"

#include <boost/math/tools/minima.hpp>

#include <array>
#include <numeric>

namespace scalelaw::theory {
namespace {

using Points = std::vector<SpectrumPoint>;

constexpr std::array<std::string_view, 4> decay_names{"algebraic", "stretched exponential", "faster",
                                                      "undetermined"};
constexpr std::size_t fewest_peaks = 6;

struct DecayModel {
    double level = 0;
    double power = 0;
    double constant = 0;
    double exponent = 0;
    double misfit = 0;

    double operator()(double kappa) const {
        return level - power * std::log(kappa) - constant * std::pow(kappa, exponent);
    }
};

/// Linear least squares once the exponent is fixed; exponent 0 is the pure power law.
DecayModel model_with_exponent(const Points& points, double exponent) {
    std::vector<double> logarithms;
    std::vector<double> stretched;
    std::vector<double> sizes;
    for (const SpectrumPoint& point : points) {
        logarithms.push_back(std::log(point.frequency));
        stretched.push_back(std::pow(point.frequency, exponent));
        sizes.push_back(point.log_size);
    }
    const auto by_power = numerics::fit_line(logarithms, sizes);
    DecayModel model{by_power.intercept, -by_power.slope, 0, exponent};
    std::vector<double> residuals = by_power.residuals;
    if (exponent != 0) {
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

DecayModel model_with_best_exponent(const Points& points) {
    const auto misfit = [&](double exponent) { return model_with_exponent(points, exponent).misfit; };
    return model_with_exponent(points, boost::math::tools::brent_find_minima(misfit, 0.02, 4.0, 20).first);
}

/// The peaks are chosen against the fit so far. Windows that miss every crest lie far below it, and are
/// dropped.
Points settled_peaks(const Points& points) {
    Points peaks = envelope(points, [](double) { return 0.0; });
    for (int round = 0; round < 3 && peaks.size() >= fewest_peaks; ++round) {
        peaks = envelope(points, model_with_best_exponent(peaks));
        for (int trim = 0; trim < 4; ++trim) {
            const DecayModel model = model_with_best_exponent(peaks);
            Points kept = peaks;
            std::erase_if(kept, [&](const SpectrumPoint& peak) {
                return peak.log_size - model(peak.frequency) < -std::max(0.03, model.misfit);
            });
            peaks = kept.size() >= fewest_peaks ? kept : peaks;
        }
    }
    return peaks;
}

double simple_fraction_near(double exponent) {
    for (const double fraction : {1 / 4.0, 1 / 3.0, 1 / 2.0, 2 / 3.0, 3 / 4.0}) {
        if (std::abs(exponent - fraction) < 0.02) {
            return fraction;
        }
    }
    return exponent;
}

DecayFit decay_on_grid(const TestFunction& function, int decades, std::size_t points) {
    return function.family.support == Support::polynomial
               ? DecayFit{DecayClass::faster}
               : fit_decay(trusted_spectrum(function, decades, points));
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

DecayFit fit_decay(const TrustedSpectrum& spectrum) {
    constexpr double span = 32;
    DecayFit fit;
    fit.decades = spectrum.decades;
    Points points = spectrum.points;
    fit.last_frequency = points.empty() ? 0 : points.back().frequency;
    fit.first_frequency = fit.last_frequency / span;
    std::erase_if(points, [&](const SpectrumPoint& point) { return point.frequency < fit.first_frequency; });
    const Points peaks = settled_peaks(points);
    if (peaks.size() < fewest_peaks) {
        fit.decay = spectrum.decades >= 15 ? DecayClass::faster : DecayClass::undetermined;
        return fit;
    }
    DecayModel model = model_with_best_exponent(peaks);
    fit.free_exponent = model.exponent;
    // A power law has one slope in log κ throughout; the model's own slopes say how far this one is from
    // that.
    const auto slope = [&](double kappa) {
        return model.power + model.constant * model.exponent * std::pow(kappa, model.exponent);
    };
    const double steepening = slope(fit.last_frequency / 2) / slope(fit.first_frequency * 2);
    if (steepening > 0 && steepening < 1.12) {
        fit.decay = DecayClass::algebraic;
        model = model_with_exponent(peaks, 0);
    } else if (model.exponent > 0.95) {
        // A spectrum that falls by many decades has left any power law behind, however poor the fit.
        fit.decay = spectrum.decades >= 15 ? DecayClass::faster : DecayClass::undetermined;
        fit.misfit = model.misfit;
        return fit;
    } else {
        fit.decay = DecayClass::stretched_exponential;
        model = model_with_exponent(peaks, simple_fraction_near(model.exponent));
    }
    fit.power = model.power;
    fit.constant = model.constant;
    fit.exponent = model.exponent;
    fit.misfit = model.misfit;
    if (model.misfit > std::log(1.5)) {
        fit.decay = DecayClass::undetermined;
    }
    return fit;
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
