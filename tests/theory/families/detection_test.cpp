#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/precision.hpp"
#include "tests/support/catch.hpp"
#include "theory/contrast/law.hpp"
#include "theory/families/catalogue.hpp"
#include "theory/families/detection.hpp"
#include "theory/families/formula_family.hpp"

#include <numbers>
#include <random>
#include <ranges>

namespace scalelaw::tests {

namespace {
using namespace theory;

/// (M - m)/(p(0) - m) from the exported decimals, by Clenshaw's recurrence on a grid that has both edges.
long double sampled_ratio(const Detection& found) {
    std::vector<long double> a(std::from_range,
                               std::views::transform(found.coefficients, [&](const Real& value) {
                                   return std::stold(numerics::decimal(value, found.coefficient_digits));
                               }));
    const auto p = [&](long double x) {
        long double next = 0;
        long double after = 0;
        for (std::size_t k = a.size() - 1; k > 0; --k) {
            after = std::exchange(next, a[k] + 2 * x * next - after);
        }
        return a[0] + x * next - after;
    };
    const long double scale = numerics::to_double(found.function.scale);
    long double greatest = std::max(p(scale), p(-scale));
    long double least = std::min(p(scale), p(-scale));
    const long points = 40 * found.degree;
    for (long i = 0; i <= points; ++i) {
        const long double x = std::cos(std::numbers::pi_v<long double> * i / points);
        const long double value = p(x);
        least = std::min(least, value);
        greatest = std::abs(x) >= scale ? std::max(greatest, value) : greatest;
    }
    return (greatest - least) / (p(0) - least);
}

} // namespace

TEST_CASE("no family detects below the sharp degree, and each exported polynomial detects its mass",
          "[families]") {
    std::vector<Family> families = built_in_families();
    for (const char* formula : {"(1-u^2)^3*(1+u/2)", "i0(14*sqrt(1-u^2))", "(1-u^2)^5*cos(2*u)"}) {
        families.push_back(formula_family({formula}));
    }
    std::mt19937_64 random(12);
    for (const Family& family : families) {
        for (int trial = 0; trial < 4; ++trial) {
            const Rational scale(10 + random() % 88, 100);
            const bool has_corners = family.name == "triangle" || family.name == "trapezoid";
            const Rational mass =
                Rational(10 + random() % 89, 100) *
                numerics::power_of_ten(-static_cast<long>(random() % (has_corners ? 2 : 5)));
            CAPTURE(family.title(), scale, mass);
            const Detection found = best_detection(family, scale, mass);
            CHECK(found.degree >= worst_case_degree(scale, mass));
            const long double ratio = sampled_ratio(found);
            const long double bound = std::stold(found.detects_above_text(mass));
            CHECK(ratio <= bound);
            CHECK(ratio > 0.98 * bound);
            CHECK(bound < numerics::to_double(mass));
        }
    }
}

TEST_CASE("detecting degrees at scale 0.1 and mass 1e-6 are those of an independent grid search",
          "[families]") {
    const auto degree = [](const Family& family) {
        return best_detection(family, Rational(1, 10), numerics::power_of_ten(-6)).degree;
    };
    CHECK(degree(family_named("dolph-chebyshev")) == 152);
    CHECK(degree(family_named("semicircle")) <= 160);
    CHECK(degree(family_named("kaiser-bessel")) <= 164);
    CHECK(degree(formula_family({"i0(b*sqrt(1-u^2))", {{"b", 1, 40}}})) <= 166);
    CHECK(degree(family_named("gaussian")) <= 274);
    CHECK(degree(formula_family({"(1-u^2)^4"})) == 830);
    CHECK(degree(family_named("mollifier")) == 1850);
}

TEST_CASE("the search finds the least detecting degree of a fine scan", "[families]") {
    std::mt19937_64 random(5);
    for (const char* name : {"kaiser-bessel", "semicircle", "prolate"}) {
        const Rational scale(20 + random() % 50, 100);
        const Rational mass(1, 1000 + random() % 100'000);
        const Detection best = best_detection(family_named(name), scale, mass);
        for (int step = -20; step <= 20; ++step) {
            const TestFunction other{
                family_named(name), scale, {best.function.values[0] * (100 + step) / 100}};
            CAPTURE(name, scale, mass, step);
            CHECK(detection_of(other, mass).degree >= best.degree);
        }
    }
}

TEST_CASE("a mass beyond double precision is detected too", "[families]") {
    const Rational mass = numerics::power_of_ten(-30);
    const Detection found = best_detection(family_named("gaussian"), Rational(1, 2), mass);
    CHECK(found.degree > worst_case_degree(Rational(1, 2), mass));
    CHECK(found.degree <= gaussian_bound(Rational(1, 2), mass));
}

} // namespace scalelaw::tests
