#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/precision.hpp"
#include "tests/support/catch.hpp"
#include "theory/decay/coefficients.hpp"
#include "theory/decay/decay_class.hpp"
#include "theory/families/catalogue.hpp"

namespace scalelaw::tests {

using namespace theory;
using numerics::decimal;

TEST_CASE("the triangle's coefficients are (ε/2)·sinc²(πkε/2) to 100 digits", "[decay]") {
    const Rational scale(3, 20);
    const auto found =
        true_coefficients({family_named("triangle"), scale}, Basis::fourier, {1, 2, 3, 4, 40, 777}, 100);
    const numerics::WorkingPrecision precision(150);
    for (const Coefficient& coefficient : found) {
        const Interval angle = numerics::pi_interval() * numerics::enclose(scale * coefficient.index / 2);
        const Interval closed = numerics::enclose(scale / 2) * numerics::power(sin(angle) / angle, 2);
        CAPTURE(coefficient.index);
        if (coefficient.index == 40) {
            CHECK(numerics::contains(coefficient.value.value(), 0));
            CHECK(numerics::magnitude(coefficient.value.value()) < 1e-300);
        } else {
            CHECK(decimal(coefficient.value.value(), 100) == decimal(closed, 100));
        }
    }
}

TEST_CASE("the Gaussian's Chebyshev coefficients are Bessel functions, however small", "[decay]") {
    const TestFunction gaussian{family_named("gaussian"), Rational(1, 2), {Rational(1, 5)}};
    const auto found = true_coefficients(gaussian, Basis::chebyshev, {0, 2, 3, 50, 300}, 40);
    const numerics::WorkingPrecision precision(80);
    for (const auto& [k, value, sine] : found) {
        const int factor = k == 0 ? 1 : k % 2 == 1 ? 0 : k % 4 == 0 ? 2 : -2;
        const Interval closed =
            factor * exp(Interval(-25)) * numerics::bessel_i(Interval(k / 2), Interval(25));
        CHECK(decimal(value.value(), 40) == decimal(closed, 40));
    }
}

TEST_CASE("the mollifier's fitted constant tends to the root of pi", "[decay]") {
    const TestFunction mollifier{family_named("mollifier"), Rational(1, 10)};
    const DecayFit shallow = decay_of(mollifier, 15);
    const DecayFit deep = decay_of(mollifier, 60);
    const double root = std::sqrt(std::numbers::pi);
    CHECK(deep.decay == DecayClass::stretched_exponential);
    CHECK(deep.stretch == 0.5);
    CHECK(std::abs(deep.constant - root) < std::abs(shallow.constant - root));
    CHECK_THAT(deep.constant, WithinAbs(root, 1e-3));
    CHECK_THAT(deep.power, WithinAbs(0.75, 0.02));
}

TEST_CASE("decay classes are those of the profiles' smoothness", "[decay]") {
    const auto fit = [](const char* name, std::vector<Rational> values) {
        return decay_of({family_named(name), Rational(1, 10), std::move(values)}, 40);
    };
    const std::vector<std::tuple<const char*, std::vector<Rational>, double>> algebraic = {
        {"triangle", {}, 2}, {"trapezoid", {}, 2},      {"raised-cosine", {}, 3}, {"bspline", {8}, 8},
        {"prolate", {6}, 2}, {"kaiser-bessel", {6}, 2}, {"semicircle", {6}, 1.5}};
    for (const auto& [name, values, power] : algebraic) {
        INFO(name);
        const DecayFit found = fit(name, values);
        CHECK(found.decay == DecayClass::algebraic);
        CHECK_THAT(found.power, WithinAbs(power, 0.1));
    }
    CHECK(fit("gevrey", {3}).stretch == 1 / 3.0);
    CHECK(fit("gevrey", {Rational(3, 2)}).stretch == 2 / 3.0);
    CHECK(fit("gaussian", {Rational(1, 5)}).decay == DecayClass::faster);
}

TEST_CASE("an index too high for the scale is refused before the work", "[decay]") {
    const theory::TestFunction triangle{theory::family_named("triangle"), Rational(9, 10)};
    CHECK_THROWS_WITH(true_coefficients(triangle, theory::Basis::fourier, {1, 111'112}, 20),
                      mentions("111111"));
}

} // namespace scalelaw::tests
