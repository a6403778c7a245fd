#include "numerics/numbers/interval.hpp"
#include "tests/support/catch.hpp"
#include "theory/margin/counterexample.hpp"
#include "theory/margin/trapezoid.hpp"

#include <cmath>
#include <numbers>

namespace scalelaw::tests {

using namespace theory;

TEST_CASE("the counterexample works at other scales and masses", "[margin]") {
    const Rational scale = GENERATE(Rational(1, 10), Rational(3, 5));
    const Rational mass = GENERATE(Rational(2, 9), Rational(1, 1000));
    const MeasurePair pair = margin_counterexample(scale, mass, 13);
    CHECK(agreement_degree(pair, 20) == 13);
    CHECK(pair.nu.mass_near(0, 2) == 1);
    CHECK(pair.nu.meets_margin_at_every_radius(mass).proved());
    CHECK(nerve_components(pair.mu, scale, mass) == 2);
    CHECK(nerve_components(pair.nu, scale, mass) == 1);
    CHECK_THROWS_WITH(margin_counterexample(scale, {1, 4}, 13), mentions("2/9"));
}

TEST_CASE("the margin tests tell good measures from bad", "[margin]") {
    CHECK(LineMeasure({Rational(1, 2), Rational(2, 3)}).has_dominant_constant().refuted());
    CHECK(LineMeasure({Rational(1, 4)}, {0}, {1, 2}).meets_margin_at_every_radius({1, 5}).refuted());
    CHECK(meets_two_radius_margin(LineMeasure({0}, {0}, 1), {1, 4}, {1, 5}).proved());
    CHECK(margin_degree({1, 4}, {1, 5}) == 84);
}

TEST_CASE("the trapezoid's bound is above its sampled Chebyshev tail, and near it", "[margin]") {
    const Rational centre = GENERATE(Rational(0), Rational(4, 5));
    constexpr int degree = 12;
    constexpr int samples = 2000;
    double tail = 0;
    for (int k = degree + 1; k < 300; ++k) {
        double coefficient = 0;
        for (int j = 0; j < samples; ++j) {
            const double angle = std::numbers::pi * (j + 0.5) / samples;
            const double distance = std::abs(std::cos(angle) - numerics::to_double(centre));
            coefficient += std::clamp(2 - 8 * distance, 0.0, 1.0) * std::cos(k * angle) * 2 / samples;
        }
        tail += std::abs(coefficient);
    }
    const double bound = numerics::to_double(trapezoid_error_bound({1, 4}, centre, degree));
    CHECK(tail < bound);
    // The bound's last term, for the coefficients that it does not sum, is 2/(π·scale·degree).
    CHECK(bound < tail + 8 / (std::numbers::pi * degree));
}

} // namespace scalelaw::tests
