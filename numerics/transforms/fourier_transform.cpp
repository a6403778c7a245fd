#include "numerics/transforms/fourier_transform.hpp"

#include "numerics/core/errors.hpp"
#include "numerics/parallel/parallel.hpp"

#include <fftw3.h>

#include <bit>
#include <cmath>
#include <limits>
#include <map>
#include <memory>
#include <mutex>

namespace scalelaw::numerics {
namespace {

/// FFTW's planner is not thread-safe; executing a plan is.
std::mutex planner_mutex;

template <class T>
struct Fftw;

template <>
struct Fftw<double> {
    using Plan = fftw_plan_s;
    static constexpr auto plan = fftw_plan_dft_1d;
    static constexpr auto execute = fftw_execute_dft;
    static constexpr auto destroy = fftw_destroy_plan;
    static constexpr auto alignment = fftw_alignment_of;
};

template <>
struct Fftw<long double> {
    using Plan = fftwl_plan_s;
    static constexpr auto plan = fftwl_plan_dft_1d;
    static constexpr auto execute = fftwl_execute_dft;
    static constexpr auto destroy = fftwl_destroy_plan;
    static constexpr auto alignment = fftwl_alignment_of;
};

template <class T>
void transform_by_fftw(std::vector<T>& parts) {
    using Plan = typename Fftw<T>::Plan;
    constexpr std::size_t largest_kept = 1U << 18U;
    const std::size_t size = parts.size() / 2;
    if (size == 0 || size > std::numeric_limits<int>::max()) {
        throw InputError("a Fourier transform takes from 1 to 2^31 - 1 points");
    }
    auto* const data = reinterpret_cast<T(*)[2]>(parts.data());
    std::shared_ptr<Plan> plan;
    {
        // A search repeats the small powers of two, and planning one costs more than executing it.
        static std::map<std::pair<std::size_t, int>, std::shared_ptr<Plan>> kept;
        const std::scoped_lock lock(planner_mutex);
        const std::pair key{size, Fftw<T>::alignment(parts.data())};
        if (const auto found = kept.find(key); found != kept.end()) {
            plan = found->second;
        } else {
            // Estimated plans do not depend on timings, so every run rounds alike.
            plan.reset(Fftw<T>::plan(static_cast<int>(size), data, data, FFTW_FORWARD, FFTW_ESTIMATE),
                       [](Plan* finished) {
                           const std::scoped_lock destroying(planner_mutex);
                           Fftw<T>::destroy(finished);
                       });
            if (std::has_single_bit(size) && size <= largest_kept) {
                kept.emplace(key, plan);
            }
        }
    }
    Fftw<T>::execute(plan.get(), data, data);
}

/// result = a ± b or a·b, with no temporary. The result may be an operand.
template <auto operation, auto in_mpfr, class T>
void set_to(T& result, const T& a, const T& b) {
    if constexpr (std::is_same_v<T, Real>) {
        in_mpfr(result.backend().data(), a.backend().data(), b.backend().data(), MPFR_RNDN);
    } else {
        result = operation(a, b);
    }
}

/// Radix-2 decimation in frequency, which leaves its output in bit-reversed order.
template <class T>
class Butterflies {
public:
    explicit Butterflies(const std::vector<T>& quarter_wave) : wave_(&quarter_wave) {}

    void transform(T* parts, std::size_t size) {
        constexpr std::size_t least_shared = std::is_same_v<T, Real> ? 2048 : 65'536;
        if (size < 2) {
            return;
        }
        const std::size_t half = size / 2;
        if (size >= least_shared) {
            parallel_for(2, [&](std::size_t side) {
                Butterflies(*wave_).combine(parts, half, side * half / 2, (side + 1) * half / 2);
            });
            parallel_for(2,
                         [&](std::size_t side) { Butterflies(*wave_).transform(parts + side * size, half); });
        } else {
            combine(parts, half, 0, half);
            transform(parts, half);
            transform(parts + size, half);
        }
    }

private:
    void combine(T* parts, std::size_t half, std::size_t begin, std::size_t end) {
        using std::swap;
        constexpr auto add = set_to<std::plus<>{}, mpfr_add, T>;
        constexpr auto subtract = set_to<std::minus<>{}, mpfr_sub, T>;
        constexpr auto multiply = set_to<std::multiplies<>{}, mpfr_mul, T>;
        const std::size_t quarter = wave_->size() - 1;
        for (std::size_t j = begin; j < end; ++j) {
            T& a_re = parts[2 * j];
            T& a_im = parts[2 * j + 1];
            T& b_re = parts[2 * (j + half)];
            T& b_im = parts[2 * (j + half) + 1];
            std::size_t angle = 2 * quarter / half * j;
            if (angle < quarter) {
                subtract(re_, a_re, b_re);
                subtract(im_, a_im, b_im);
            } else { // A quarter turn is a swap.
                subtract(re_, a_im, b_im);
                subtract(im_, b_re, a_re);
                angle -= quarter;
            }
            add(a_re, a_re, b_re);
            add(a_im, a_im, b_im);
            if (angle == 0) {
                swap(b_re, re_);
                swap(b_im, im_);
                continue;
            }
            const T& sine = (*wave_)[angle];
            const T& cosine = (*wave_)[quarter - angle];
            multiply(b_re, re_, cosine);
            multiply(b_im, im_, cosine);
            multiply(re_, re_, sine);
            multiply(im_, im_, sine);
            add(b_re, b_re, im_);
            subtract(b_im, b_im, re_);
        }
    }

    const std::vector<T>* wave_;
    T re_{};
    T im_{};
};

} // namespace

void fourier_transform(std::vector<double>& parts) {
    transform_by_fftw(parts);
}

void fourier_transform(std::vector<long double>& parts) {
    transform_by_fftw(parts);
}

template <class T>
void fourier_transform(std::vector<T>& parts, const std::vector<T>& quarter_wave) {
    using std::swap;
    const std::size_t size = parts.size() / 2;
    Butterflies(quarter_wave).transform(parts.data(), size);
    for (std::size_t index = 1, reversed = 0; index < size; ++index) {
        std::size_t bit = size / 2;
        for (; (reversed & bit) != 0; bit /= 2) {
            reversed ^= bit;
        }
        reversed |= bit;
        if (index < reversed) {
            swap(parts[2 * index], parts[2 * reversed]);
            swap(parts[2 * index + 1], parts[2 * reversed + 1]);
        }
    }
}

template <class T>
std::vector<double> fourier_magnitudes(const std::vector<T>& samples) {
    std::vector<T> parts(2 * samples.size());
    for (std::size_t j = 0; j < samples.size(); ++j) {
        parts[2 * j] = samples[j];
    }
    fourier_transform(parts);
    std::vector<double> magnitudes(samples.size() / 2 + 1);
    for (std::size_t k = 0; k < magnitudes.size(); ++k) {
        magnitudes[k] = std::hypot(parts[2 * k], parts[2 * k + 1]) / static_cast<double>(samples.size());
    }
    return magnitudes;
}

template void fourier_transform(std::vector<double>&, const std::vector<double>&);
template void fourier_transform(std::vector<Real>&, const std::vector<Real>&);
template std::vector<double> fourier_magnitudes(const std::vector<double>&);
template std::vector<double> fourier_magnitudes(const std::vector<long double>&);

} // namespace scalelaw::numerics
