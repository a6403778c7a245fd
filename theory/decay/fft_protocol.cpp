#include "theory/decay/fft_protocol.hpp"

#include "numerics/numbers/precision.hpp"
#include "numerics/transforms/fourier_transform.hpp"

namespace scalelaw::theory {
namespace {

template <class T>
std::vector<T> periodic_samples(const TestFunction& function, std::size_t points) {
    const Profile<T> profile = function.profile<T>();
    const T scale = numerics::number_as<T>(function.scale);
    std::vector<T> samples;
    samples.reserve(points);
    for (std::size_t j = 0; j < points; ++j) {
        samples.push_back(profile((T(2 * j) / T(points) - 1) / scale));
    }
    return samples;
}

} // namespace

std::vector<double> fft_spectrum(const TestFunction& function, std::size_t points) {
    return numerics::fourier_magnitudes(periodic_samples<double>(function, points));
}

std::vector<double> extended_fft_spectrum(const TestFunction& function, std::size_t points) {
    const numerics::WorkingPrecision precision(25);
    std::vector<long double> samples;
    samples.reserve(points);
    for (const Real& sample : periodic_samples<Real>(function, points)) {
        samples.push_back(static_cast<long double>(sample));
    }
    return numerics::fourier_magnitudes(samples);
}

ProtocolFits protocol_fits(const std::vector<double>& spectrum, const Rational& scale,
                           const FitWindow& window) {
    const double epsilon = numerics::to_double(scale);
    std::vector<double> roots;
    std::vector<double> logarithms;
    std::vector<double> sizes;
    for (std::size_t k = window.first; k < std::min(window.end, spectrum.size()); ++k) {
        if (spectrum[k] > window.floor) {
            roots.push_back(std::sqrt(static_cast<double>(k) * epsilon));
            logarithms.push_back(std::log(k));
            sizes.push_back(std::log(spectrum[k]));
        }
    }
    ProtocolFits fits{numerics::fit_line(roots, sizes), numerics::fit_line(logarithms, sizes), 0};
    const auto [least, most] = std::minmax_element(sizes.begin(), sizes.end());
    fits.decades = (*most - *least) / std::numbers::ln10;
    return fits;
}

} // namespace scalelaw::theory
