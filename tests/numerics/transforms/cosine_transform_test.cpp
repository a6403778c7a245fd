#include "numerics/numbers/generic.hpp"
#include "numerics/numbers/precision.hpp"
#include "numerics/parallel/parallel.hpp"
#include "numerics/transforms/cosine_transform.hpp"
#include "numerics/transforms/fourier_transform.hpp"
#include "tests/support/catch.hpp"

#include <random>

namespace scalelaw::tests {

using namespace numerics;

TEST_CASE("the cosine transform is its defining sum, within the stated round-off", "[transforms]") {
    std::mt19937_64 random(1);
    for (const std::size_t n : {4, 8, 64}) {
        std::vector<double> samples(n);
        for (double& sample : samples) {
            sample = static_cast<double>(random() % 2001) / 1000 - 1;
        }
        const auto fast = cosine_coefficients(samples);
        const auto extended = cosine_coefficients(std::vector<long double>(samples.begin(), samples.end()));
        const WorkingPrecision low(40);
        const auto precise = cosine_coefficients(std::vector<Real>(samples.begin(), samples.end()));
        const WorkingPrecision high(80);
        Real error = 0;
        for (std::size_t k = 0; k < n; ++k) {
            Real sum = 0;
            for (std::size_t j = 0; j < n; ++j) {
                sum += samples[j] * cos(pi_as<Real>() * k * (2 * j + 1) / (2 * n)) * (k == 0 ? 1 : 2) / n;
            }
            CAPTURE(n, k);
            CHECK_THAT(fast[k], WithinAbs(to_double(sum), 1e-15));
            CHECK(std::abs(extended[k] - static_cast<long double>(sum)) <
                  8 * std::numeric_limits<long double>::epsilon());
            error += abs(sum - precise[k]);
        }
        CHECK(to_double(error) < cosine_roundoff_factor(n) * 1e-40);
    }
    CHECK_THROWS_AS(cosine_coefficients(std::vector<double>(6)), InputError);
}

TEST_CASE("a large transform at high precision finds one wave and nothing else", "[transforms]") {
    const WorkingPrecision precision(60);
    const std::size_t n = 8192;
    const std::size_t wave = 5001;
    std::vector<Real> samples;
    samples.reserve(n);
    for (std::size_t j = 0; j < n; ++j) {
        samples.push_back(cos(pi_as<Real>() * (wave * (2 * j + 1) % (4 * n)) / (2 * n)));
    }
    std::vector<Real> coefficients = cosine_coefficients(samples);
    coefficients[wave] -= 1;
    Real error = 0;
    for (const Real& coefficient : coefficients) {
        error += abs(coefficient);
    }
    CHECK(to_double(error) < cosine_roundoff_factor(n) * 1e-60);
}

TEST_CASE("eight threads plan transforms of different sizes", "[transforms][threads]") {
    with_threads(8, [] {
        const auto errors = parallel_map(96, [](std::size_t task) {
            const std::size_t n = task % 3 == 0 ? 16U << (task % 11) : 17 + 13 * task;
            std::vector<double> samples(n);
            for (std::size_t j = 0; j < n; ++j) {
                samples[j] =
                    std::sin(2 * std::numbers::pi * static_cast<double>(3 * j % n) / static_cast<double>(n));
            }
            const auto sizes =
                task % 2 == 0 ? fourier_magnitudes(samples)
                              : fourier_magnitudes(std::vector<long double>(samples.begin(), samples.end()));
            return std::abs(sizes[3] - 0.5) + sizes[2];
        });
        CHECK(*std::ranges::max_element(errors) < 1e-14);
    });
}

} // namespace scalelaw::tests
