#include "theory/decay/envelope.hpp"

#include "numerics/fits/line_fit.hpp"
#include "theory/families/formula_checks.hpp"
#include "theory/families/sampled_spectrum.hpp"

#include <bit>

namespace scalelaw::theory {
namespace {

/// The last quarter of the coefficients shows the size of both aliasing and round-off.
double level_of_trust(const SampledSpectrum& sampled) {
    const std::vector<double>& sizes = sampled.magnitudes;
    return 40 * *std::max_element(sizes.end() - static_cast<long>(sizes.size() / 4), sizes.end());
}

} // namespace

TrustedSpectrum trusted_spectrum(const TestFunction& function, int decades, std::size_t most_points) {
    constexpr int most_decades = 280;
    constexpr std::size_t finest_in_double = 1U << 18U;
    decades = std::clamp(decades, 1, most_decades);
    const bool compact = function.family.support == Support::compact;
    // With the golden ratio for a scale, a few neighbours sample every phase of the oscillation.
    const TestFunction probe{function.family, compact ? Rational(2584, 4181) : Rational(1, 20),
                             function.values};
    const double scale = numerics::to_double(probe.scale);
    const Inspection inspection = inspect(probe);
    constexpr double most_resolving = 1e6;
    const double needed =
        8 / (scale * finest_detail_above(probe, inspection, std::pow(10.0, -std::min(decades, 30))));
    if (needed > most_resolving) {
        return {};
    }
    const auto resolving = static_cast<std::size_t>(needed);
    const std::size_t finest = std::bit_ceil(std::max({most_points / 2, resolving, std::size_t{1024}}));
    Grid grid{std::max(finest / 16, std::bit_ceil(resolving)), decades + inspection.lost_digits + 5};
    const Basis basis = compact ? Basis::fourier : Basis::chebyshev;
    SampledSpectrum sampled = sampled_spectrum(probe, basis, grid);
    const double floor = sampled.magnitudes.front() * std::pow(10.0, -decades);
    while (level_of_trust(sampled) > floor && grid.half < finest) {
        grid.half = std::min(finest, 4 * grid.half);
        sampled = sampled_spectrum(probe, basis, grid);
    }
    // A spectrum that has fallen so little needs more points rather than more digits.
    if (level_of_trust(sampled) > std::max(floor, 1e-10) && inspection.lost_digits <= 1) {
        sampled = sampled_spectrum(probe, basis, {std::max(finest, finest_in_double), double_digits});
    }

    const std::vector<double>& sizes = sampled.magnitudes;
    const double level = std::max(floor, level_of_trust(sampled));
    const double step = static_cast<double>(sampled.stride) * scale / (compact ? 2 : std::numbers::pi);
    const double unit = compact ? 2 * scale : 4 * scale / std::numbers::pi;
    TrustedSpectrum spectrum{{}, std::log10(sizes.front() / level)};
    for (std::size_t j = 1; j < sizes.size(); ++j) {
        if (sizes[j] > level) {
            spectrum.points.push_back({step * static_cast<double>(j), std::log(sizes[j] / unit)});
        }
    }
    spectrum.has_slow_tail = level > floor && sizes.size() > 8 * spectrum.points.size();
    return spectrum;
}

std::vector<SpectrumPoint> envelope(const std::vector<SpectrumPoint>& points,
                                    const std::function<double(double)>& trend) {
    constexpr long least_points = 8;
    std::vector<SpectrumPoint> peaks;
    for (auto begin = points.begin(); points.end() - begin >= least_points;) {
        const double limit = begin->frequency * std::exp2(0.125);
        const auto end = std::find_if(begin + least_points, points.end(),
                                      [&](const SpectrumPoint& point) { return point.frequency > limit; });
        peaks.push_back(*std::max_element(begin, end, [&](const SpectrumPoint& a, const SpectrumPoint& b) {
            return a.log_size - trend(a.frequency) < b.log_size - trend(b.frequency);
        }));
        begin = end;
    }
    return peaks;
}

std::vector<LocalSlope> local_slopes(const TrustedSpectrum& spectrum) {
    const auto line_through = [](const std::vector<SpectrumPoint>& points) {
        std::vector<double> roots;
        std::vector<double> sizes;
        for (const SpectrumPoint& point : points) {
            roots.push_back(std::sqrt(point.frequency));
            sizes.push_back(point.log_size);
        }
        return numerics::fit_line(roots, sizes);
    };
    std::vector<LocalSlope> slopes;
    const double last = spectrum.points.empty() ? 0 : spectrum.points.back().frequency;
    for (int step = 20; std::exp2(step / 4.0 + 1) <= last; ++step) {
        const double frequency = std::exp2(step / 4.0);
        std::vector<SpectrumPoint> near;
        std::copy_if(spectrum.points.begin(), spectrum.points.end(), std::back_inserter(near),
                     [&](const SpectrumPoint& point) {
                         return std::abs(std::log2(point.frequency / frequency)) <= 1;
                     });
        if (near.size() >= 32) {
            const double rough = line_through(near).slope;
            const auto peaks = envelope(near, [&](double kappa) { return rough * std::sqrt(kappa); });
            slopes.push_back({frequency, -line_through(peaks).slope});
        }
    }
    return slopes;
}

} // namespace scalelaw::theory
