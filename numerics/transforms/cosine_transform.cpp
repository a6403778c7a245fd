#include "numerics/transforms/cosine_transform.hpp"

#include "numerics/core/errors.hpp"
#include "numerics/numbers/generic.hpp"
#include "numerics/transforms/fourier_transform.hpp"

#include <bit>
#include <map>
#include <memory>

namespace scalelaw::numerics {

template <class T>
std::vector<T> sines(std::size_t quarter, std::size_t first, std::size_t step, std::size_t count) {
    using std::cos;
    using std::sin;
    // Each angle is a coarse one plus a fine one, so about 4·√count calls of sin and cos serve for all.
    const auto block = static_cast<std::size_t>(std::sqrt(count)) + 1;
    const T unit = pi_as<T>() / T(2 * quarter);
    std::vector<T> fine_sines;
    std::vector<T> fine_cosines;
    for (std::size_t i = 0; i < block; ++i) {
        fine_sines.push_back(sin(unit * T(step * i)));
        fine_cosines.push_back(cos(unit * T(step * i)));
    }
    std::vector<T> values(count);
    T product{};
    for (std::size_t start = 0; start < count; start += block) {
        const T angle = unit * T(first + step * start);
        const T sine = sin(angle);
        const T cosine = cos(angle);
        for (std::size_t i = 0; i < std::min(block, count - start); ++i) {
            (values[start + i] = sine) *= fine_cosines[i];
            values[start + i] += (product = cosine) *= fine_sines[i];
        }
    }
    return values;
}

namespace {

/// The table and the work space of a transform.
template <class T>
struct CosineWorkspace {
    explicit CosineWorkspace(std::size_t n) : wave(sines<T>(n, 0, 1, n + 1)), z(n) {}

    std::vector<T> wave;
    std::vector<T> z;
};

/// Each thread keeps the small ones in double: fresh memory would cost as much as the transform.
template <class T>
std::shared_ptr<CosineWorkspace<T>> cosine_workspace(std::size_t n) {
    constexpr std::size_t largest_kept = 1U << 18U;
    thread_local std::map<std::size_t, std::shared_ptr<CosineWorkspace<T>>> kept;
    if (kept.contains(n)) {
        return kept[n];
    }
    auto fresh = std::make_shared<CosineWorkspace<T>>(n);
    if (std::is_same_v<T, double> && n <= largest_kept) {
        kept[n] = fresh;
    }
    return fresh;
}

} // namespace

// J. Makhoul, "A fast cosine transform in one and two dimensions" (1980): one complex transform of half the
// size. FFTW's own cosine transform has no vector kernels, and takes several times as long.
template <class T>
std::vector<T> cosine_coefficients(std::vector<T> samples) {

    const std::size_t n = samples.size();
    if (n < 4 || !std::has_single_bit(n)) {
        throw InputError("the size of a cosine transform must be a power of two, at least 4");
    }
    const std::size_t half = n / 2;
    const auto workspace = cosine_workspace<T>(n);
    const std::vector<T>& wave = workspace->wave;
    std::vector<T>& z = workspace->z;
    for (std::size_t j = 0; j < half; ++j) {
        z[j] = std::move(samples[2 * j]);
        z[n - 1 - j] = std::move(samples[2 * j + 1]);
    }
    if constexpr (std::is_floating_point_v<T>) {
        fourier_transform(z);
    } else {
        fourier_transform(z, wave);
    }

    std::vector<T>& a = samples;
    const T share = 1 / T(n);
    const auto store = [&](std::size_t k, const T& re, const T& im) {
        // Both before either is stored, or the compiler must read the table again.
        std::pair<T, T> turned{re * wave[n - k] + im * wave[k], re * wave[k] - im * wave[n - k]};
        a[k] = std::move(turned.first *= share);
        a[n - k] = std::move(turned.second *= share);
    };
    a[0] = (z[0] + z[1]) * share;
    a[half] = 2 * (z[0] - z[1]) * wave[half] * share;
    for (std::size_t k = 1; k <= half / 2; ++k) {
        const std::size_t mirror = half - k;
        const T even_re = z[2 * k] + z[2 * mirror];
        const T even_im = z[2 * k + 1] - z[2 * mirror + 1];
        const T odd_re = z[2 * k + 1] + z[2 * mirror + 1];
        const T odd_im = z[2 * mirror] - z[2 * k];
        const T turned_re = odd_re * wave[n - 4 * k] + odd_im * wave[4 * k];
        const T turned_im = odd_im * wave[n - 4 * k] - odd_re * wave[4 * k];
        store(k, even_re + turned_re, even_im + turned_im);
        store(mirror, even_re - turned_re, turned_im - even_im);
    }
    return samples;
}

namespace {

// cos(kθ_2j) is the real part of exp(-iπk/2n)·exp(-2πijk/n), and the odd j follow by reflection.
template <class T, class Transform>
std::vector<T> values_by(const Transform& transform, const std::vector<T>& coefficients, std::size_t size) {
    const auto workspace = cosine_workspace<T>(size);
    const std::vector<T>& wave = workspace->wave;
    std::vector<T> z(2 * size);
    for (std::size_t k = 0; k < coefficients.size(); ++k) {
        z[2 * k] = coefficients[k] * wave[size - k];
        z[2 * k + 1] = -coefficients[k] * wave[k];
    }
    transform(z, wave);
    std::vector<T> values(size);
    for (std::size_t j = 0; j < size / 2; ++j) {
        values[2 * j] = std::move(z[2 * j]);
        values[2 * j + 1] = std::move(z[2 * (size - 1 - j)]);
    }
    return values;
}

} // namespace

template <class T>
std::vector<T> cosine_values(const std::vector<T>& coefficients, std::size_t size) {
    const auto transform = [](std::vector<T>& z, const std::vector<T>& wave) {
        if constexpr (std::is_floating_point_v<T>) {
            fourier_transform(z);
        } else {
            fourier_transform(z, wave);
        }
    };
    return values_by(transform, coefficients, size);
}

std::vector<double> bounded_cosine_values(const std::vector<double>& coefficients, std::size_t size) {
    return values_by([](auto& z, const auto& wave) { fourier_transform(z, wave); }, coefficients, size);
}

// A coefficient reaches a value through its own rounding, one turn, and log2(n) butterflies. Each multiplies
// it by 1 + δ, where |δ| is under 32 units given the accuracy of `sines`.
double cosine_values_roundoff(std::size_t size) {
    return 32 * (std::log2(size) + 2);
}

// Each of the log2(n) - 1 stages is a multiple of a unitary map and adds under 32 units of round-off in the
// 2-norm, given the accuracy of `sines`; the final loop adds no more than 9 stages would. The 2-norm of the
// coefficients is at most √2·max |sample|, and the 1-norm at most √n times the 2-norm.
double cosine_roundoff_factor(std::size_t size) {
    return 128 * std::sqrt(size) * (std::log2(size) + 8);
}

template std::vector<double> sines(std::size_t, std::size_t, std::size_t, std::size_t);
template std::vector<Real> sines(std::size_t, std::size_t, std::size_t, std::size_t);
template std::vector<Interval> sines(std::size_t, std::size_t, std::size_t, std::size_t);
template std::vector<double> cosine_values(const std::vector<double>&, std::size_t);
template std::vector<Real> cosine_values(const std::vector<Real>&, std::size_t);
template std::vector<double> cosine_coefficients(std::vector<double>);
template std::vector<long double> cosine_coefficients(std::vector<long double>);
template std::vector<Real> cosine_coefficients(std::vector<Real>);

} // namespace scalelaw::numerics
