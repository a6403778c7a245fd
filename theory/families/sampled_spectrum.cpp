#include "theory/families/sampled_spectrum.hpp"

#include "numerics/core/call.hpp"
#include "numerics/numbers/precision.hpp"
#include "numerics/parallel/parallel.hpp"
#include "numerics/transforms/cosine_transform.hpp"

#include <Eigen/Core>

namespace scalelaw::theory {
namespace {

using numerics::to_double;

template <class T>
std::vector<T> positive_points(Basis basis, std::size_t half, std::size_t count) {
    if (basis == Basis::chebyshev) {
        return numerics::sines<T>(2 * half, 1, 2, count);
    }
    std::vector<T> points(count);
    for (std::size_t i = 0; i < count; ++i) {
        points[i] = T(2 * i + 1) / T(2 * half);
    }
    return points;
}

/// The profile, evaluated in T and stored by `keep`, from the centre outward if it is even, else from -1
/// to 1.
template <class Stored, class T, class Keep>
std::vector<Stored> profile_samples(const TestFunction& function, Basis basis, std::size_t half,
                                    const Keep& keep) {
    const std::size_t count = points_in_support(function, basis, half);
    const std::vector<T> points = positive_points<T>(basis, half, count);
    const T stretch = numerics::number_as<T>(1 / function.scale);
    const std::size_t centre = function.family.even ? 0 : half;
    std::vector<Stored> samples(centre + half);
    const std::size_t tasks =
        count < (std::is_same_v<T, double> ? 20'000 : 200) ? 1 : numerics::thread_count();
    numerics::parallel_for(tasks, [&](std::size_t task) {
        const Profile<T> profile = function.profile<T>();
        for (std::size_t i = task * count / tasks; i < (task + 1) * count / tasks; ++i) {
            if (i % 1024 == 0) {
                numerics::stop_if_cancelled();
            }
            const T u = points[i] * stretch;
            samples[centre + i] = keep(profile(u));
            if (centre > 0) {
                samples[centre - 1 - i] = keep(profile(-u));
            }
        }
    });
    return samples;
}

template <class T>
std::vector<double> coefficient_sizes(std::vector<T> samples) {
    std::vector<T> coefficients = numerics::cosine_coefficients(std::move(samples));
    std::vector<double> sizes;
    if constexpr (std::is_same_v<T, double>) {
        sizes = std::move(coefficients);
    } else {
        sizes = std::vector<double>(coefficients.size());
        std::ranges::transform(coefficients, sizes.begin(),
                               [](const T& value) { return static_cast<double>(value); });
    }
    Eigen::Map<Eigen::ArrayXd> array(sizes.data(), std::ssize(sizes));
    array = array.abs();
    return sizes;
}

} // namespace

template <class T>
std::vector<T> chebyshev_samples(const TestFunction& function, std::size_t half) {
    return profile_samples<T, T>(function, Basis::chebyshev, half, std::identity{});
}

template std::vector<double> chebyshev_samples(const TestFunction&, std::size_t);
template std::vector<Real> chebyshev_samples(const TestFunction&, std::size_t);

std::size_t points_in_support(const TestFunction& function, Basis basis, std::size_t half) {
    if (function.family.support != Support::compact) {
        return half;
    }
    const double scale = to_double(function.scale);
    const double share = basis == Basis::fourier ? scale : 2 * std::asin(scale) / std::numbers::pi;
    return std::min(half, static_cast<std::size_t>(share * static_cast<double>(half)) + 2);
}

SampledSpectrum sampled_spectrum(const TestFunction& function, Basis basis, const Grid& grid) {
    SampledSpectrum spectrum;
    spectrum.stride = function.family.even ? 2 : 1;
    if (const auto& series = function.family.in<double>().series; series && basis == Basis::chebyshev) {
        spectrum.magnitudes = series(function.setting<double>(), grid.half);
        return spectrum;
    }
    const std::identity unchanged;
    double roundoff = std::pow(10.0, -grid.digits);
    if (grid.digits <= double_digits) {
        roundoff = std::numeric_limits<double>::epsilon();
        spectrum.magnitudes =
            coefficient_sizes(profile_samples<double, double>(function, basis, grid.half, unchanged));
    } else if (grid.digits <= fftw_digits) {
        roundoff = std::numeric_limits<long double>::epsilon();
        const numerics::WorkingPrecision precision(fftw_digits + 10);
        const auto rounded = [](const Real& value) { return mpfr_get_ld(value.backend().data(), MPFR_RNDN); };
        spectrum.magnitudes =
            coefficient_sizes(profile_samples<long double, Real>(function, basis, grid.half, rounded));
    } else {
        const numerics::WorkingPrecision precision(grid.digits);
        spectrum.magnitudes =
            coefficient_sizes(profile_samples<Real, Real>(function, basis, grid.half, unchanged));
    }
    if (!std::isfinite(spectrum.magnitudes.front())) {
        throw numerics::AccuracyError("the profile is not finite at every point of the grid");
    }
    spectrum.noise = 4 * roundoff * std::sqrt(points_in_support(function, basis, grid.half));
    return spectrum;
}

SampledSpectrum enclosed_spectrum(const TestFunction& function, const Grid& grid) {
    constexpr int relative_digits = 13;
    SampledSpectrum spectrum;
    spectrum.stride = function.family.even ? 2 : 1;
    if (const auto& series = function.family.in<Interval>().series) {
        const numerics::WorkingPrecision precision(2 * relative_digits);
        for (const Interval& size : series(function.setting<Interval>(), grid.half)) {
            spectrum.magnitudes.push_back(to_double(size));
            spectrum.noise +=
                numerics::is_tight(size, relative_digits) ? 0 : to_double(numerics::diameter(size));
        }
        return spectrum;
    }
    const numerics::WorkingPrecision precision(grid.digits);
    struct Sample {
        Real centre;
        double width = 0;
    };
    const auto as_ball = [](const Interval& value) {
        return Sample{numerics::middle(value), to_double(numerics::diameter(value))};
    };
    std::vector<Real> centres;
    double widths = 0;
    double largest = 0;
    for (Sample& sample : profile_samples<Sample, Interval>(function, Basis::chebyshev, grid.half, as_ball)) {
        widths += sample.width;
        largest = std::max(largest, std::abs(to_double(sample.centre)));
        centres.push_back(std::move(sample.centre));
    }
    // A change of one sample by d moves each of the n coefficients by at most 2d/n.
    spectrum.noise = 2 * widths + numerics::cosine_roundoff_factor(centres.size()) *
                                      std::pow(10.0, -grid.digits) * largest;
    spectrum.magnitudes = coefficient_sizes(std::move(centres));
    return spectrum;
}

} // namespace scalelaw::theory
