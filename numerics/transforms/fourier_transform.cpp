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

/// Radix-2 decimation in frequency, which leaves its output in bit-reversed order.
class Butterflies {
public:
    explicit Butterflies(const std::vector<Real>& quarter_wave) : wave_(&quarter_wave) {}

    void transform(Real* parts, std::size_t size) {
        constexpr std::size_t least_shared = 2048;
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
    void combine(Real* parts, std::size_t half, std::size_t begin, std::size_t end) {
        const std::size_t quarter = wave_->size() - 1;
        auto* const re = re_.backend().data();
        auto* const im = im_.backend().data();
        for (std::size_t j = begin; j < end; ++j) {
            auto* const a_re = parts[2 * j].backend().data();
            auto* const a_im = parts[2 * j + 1].backend().data();
            auto* const b_re = parts[2 * (j + half)].backend().data();
            auto* const b_im = parts[2 * (j + half) + 1].backend().data();
            std::size_t angle = 2 * quarter / half * j;
            if (angle < quarter) {
                mpfr_sub(re, a_re, b_re, MPFR_RNDN);
                mpfr_sub(im, a_im, b_im, MPFR_RNDN);
            } else { // A quarter turn is a swap.
                mpfr_sub(re, a_im, b_im, MPFR_RNDN);
                mpfr_sub(im, b_re, a_re, MPFR_RNDN);
                angle -= quarter;
            }
            mpfr_add(a_re, a_re, b_re, MPFR_RNDN);
            mpfr_add(a_im, a_im, b_im, MPFR_RNDN);
            if (angle == 0) {
                mpfr_set(b_re, re, MPFR_RNDN);
                mpfr_set(b_im, im, MPFR_RNDN);
                continue;
            }
            const auto* const sine = (*wave_)[angle].backend().data();
            const auto* const cosine = (*wave_)[quarter - angle].backend().data();
            mpfr_mul(b_re, re, cosine, MPFR_RNDN);
            mpfr_mul(b_im, im, cosine, MPFR_RNDN);
            mpfr_mul(re, re, sine, MPFR_RNDN);
            mpfr_mul(im, im, sine, MPFR_RNDN);
            mpfr_add(b_re, b_re, im, MPFR_RNDN);
            mpfr_sub(b_im, b_im, re, MPFR_RNDN);
        }
    }

    const std::vector<Real>* wave_;
    Real re_;
    Real im_;
};

} // namespace

void fourier_transform(std::vector<double>& parts) {
    transform_by_fftw(parts);
}

void fourier_transform(std::vector<long double>& parts) {
    transform_by_fftw(parts);
}

void fourier_transform(std::vector<Real>& parts, const std::vector<Real>& quarter_wave) {
    const std::size_t size = parts.size() / 2;
    Butterflies(quarter_wave).transform(parts.data(), size);
    for (std::size_t index = 1, reversed = 0; index < size; ++index) {
        std::size_t bit = size / 2;
        for (; (reversed & bit) != 0; bit /= 2) {
            reversed ^= bit;
        }
        reversed |= bit;
        if (index < reversed) {
            parts[2 * index].swap(parts[2 * reversed]);
            parts[2 * index + 1].swap(parts[2 * reversed + 1]);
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

template std::vector<double> fourier_magnitudes(const std::vector<double>&);
template std::vector<double> fourier_magnitudes(const std::vector<long double>&);

} // namespace scalelaw::numerics
