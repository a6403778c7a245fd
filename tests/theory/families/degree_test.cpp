#include "numerics/numbers/parse.hpp"
#include "numerics/numbers/precision.hpp"
#include "tests/support/catch.hpp"
#include "theory/families/catalogue.hpp"
#include "theory/families/comparison.hpp"
#include "theory/families/sampled_spectrum.hpp"

#include <numeric>
#include <random>

namespace scalelaw::tests {
namespace {

using namespace theory;

Rational exactly(const char* text) {
    return numerics::parse_number(text).value().value;
}

FamilyDegree tuned_degree(const char* name, const char* mass) {
    return best_degree(family_named(name), Rational(1, 10), exactly(mass));
}

double tail_from(const SampledSpectrum& spectrum, long degree) {
    return std::accumulate(spectrum.magnitudes.begin() + (degree + 1) / 2, spectrum.magnitudes.end(), 0.0);
}

} // namespace

TEST_CASE("Kaiser-Bessel needs 1.5 times less than the paper's Gaussian, and nears half", "[families]") {
    const FamilyDegree kaiser = tuned_degree("kaiser-bessel", "1e-6");
    CHECK(kaiser.degree == 169);
    CHECK(255.0 / static_cast<double>(kaiser.degree) >= 1.5);
    const auto gain = [](const char* name, const char* mass) {
        return static_cast<double>(tuned_degree("gaussian", mass).degree) /
               static_cast<double>(tuned_degree(name, mass).degree);
    };
    CHECK(gain("kaiser-bessel", "1e-6") < gain("kaiser-bessel", "1e-12"));
    CHECK(gain("kaiser-bessel", "1e-12") < gain("kaiser-bessel", "1e-30"));
    CHECK_THAT(gain("dolph-chebyshev", "1e-60"), WithinAbs(2, 0.1));
}

TEST_CASE("the Gaussian's closed form and its samples give one degree in every arithmetic", "[families]") {
    Family sampled = family_named("gaussian");
    sampled.in<double>().series = nullptr;
    sampled.in<Interval>().series = nullptr;
    sampled.in<double>().leak = nullptr;
    for (const auto& [mass, sigma] : {std::pair{"1e-6", "0.19"}, {"1e-15", "0.12"}, {"1e-100", "0.046"}}) {
        INFO(mass);
        const auto closed =
            degree_of({family_named("gaussian"), Rational(1, 2), {exactly(sigma)}}, exactly(mass));
        const auto found = degree_of({sampled, Rational(1, 2), {exactly(sigma)}}, exactly(mass));
        CHECK(found.degree == closed.degree);
        CHECK_THAT(found.leak, WithinRel(closed.leak, 1e-7));
        CHECK(found.evidence == numerics::Evidence::certified);
        CHECK(closed.evidence == numerics::Evidence::certified);
    }
}

TEST_CASE("each tail bound holds, and is not absurd", "[families]") {
    const numerics::WorkingPrecision precision(30);
    const std::vector<std::pair<const char*, std::vector<Rational>>> members = {
        {"triangle", {}},
        {"trapezoid", {}},
        {"raised-cosine", {}},
        {"bspline", {2}},
        {"bspline", {5}},
        {"mollifier", {}},
        {"gevrey", {Rational(3, 2)}},
        {"gevrey", {3}},
        {"kaiser-bessel", {6}},
        {"gaussian", {Rational(1, 25)}}};
    for (const auto& [name, values] : members) {
        for (const Rational& scale : {Rational(1, 5), Rational(2, 3)}) {
            const TestFunction function{family_named(name), scale, values};
            const SampledSpectrum spectrum = sampled_spectrum(function, Basis::chebyshev, {1U << 14U, 15});
            const long degree = std::lround(100 / numerics::to_double(scale));
            const double bound =
                numerics::to_double(function.family.tail_bound(function.setting<Interval>(), degree));
            CAPTURE(function.family.name, function.values_text(), degree);
            CHECK(tail_from(spectrum, degree) < bound);
            CHECK(tail_from(spectrum, degree) > bound / 1e7);
        }
    }
}

TEST_CASE("a degree is where the tail of a much finer grid crosses the mass", "[families]") {
    std::mt19937_64 random(7);
    const std::vector<std::tuple<const char*, std::vector<Rational>, int>> members = {
        {"triangle", {}, 100},        {"raised-cosine", {}, 10'000}, {"bspline", {6}, 1'000'000},
        {"mollifier", {}, 1'000'000}, {"prolate", {14}, 1000},       {"semicircle", {14}, 1000}};
    for (const auto& [name, values, inverse_mass] : members) {
        const TestFunction function{family_named(name), Rational(10 + random() % 80, 100), values};
        const Rational mass(10 + random() % 90, 20 * inverse_mass);
        const long degree = degree_of(function, mass, Proof::skip).degree;
        const SampledSpectrum spectrum = sampled_spectrum(function, Basis::chebyshev, {1U << 19U, 15});
        CAPTURE(function.family.name, function.scale, mass, degree);
        CHECK(tail_from(spectrum, degree) < numerics::to_double(mass));
        CHECK(tail_from(spectrum, degree - 1) > numerics::to_double(mass));
    }
}

TEST_CASE("a tail bound that is too weak, or none, certifies nothing", "[families]") {
    Family mollifier = family_named("mollifier");
    mollifier.tail_bound = [](const Setting<Interval>&, long) { return Interval(1e-7); };
    CHECK_FALSE(degree_of({mollifier, Rational(1, 10)}, exactly("1e-6")).evidence ==
                numerics::Evidence::certified);
    mollifier.tail_bound = nullptr;
    CHECK_FALSE(degree_of({mollifier, Rational(1, 10)}, exactly("1e-6")).evidence ==
                numerics::Evidence::certified);
}

TEST_CASE("the prolate function solves its differential equation", "[families]") {
    const numerics::WorkingPrecision precision(50);
    const TestFunction function{family_named("prolate"), Rational(1, 10), {8}};
    const auto psi = function.profile<double>();
    CHECK_THAT(numerics::to_double(function.profile<Real>()(Real(0.4))), WithinRel(psi(0.4), 1e-13));
    // ψ = profile + edge solves ((1-u²)ψ')' + (χ - c²u²)ψ = 0; χ is from SciPy's pro_cv(0, 0, 8).
    const auto applied = [&](double u) {
        const double h = 1e-4;
        const auto flux = [&](double v) { return (1 - v * v) * (psi(v + h / 2) - psi(v - h / 2)) / h; };
        return (flux(u + h / 2) - flux(u - h / 2)) / h - 64 * u * u * psi(u);
    };
    const double chi = 7.2215789;
    const double edge = -(applied(0) + chi) / chi;
    for (const double u : {0.3, 0.6, 0.9}) {
        CHECK_THAT(applied(u) + chi * psi(u) + edge * (chi - 64 * u * u), WithinAbs(0, 1e-4));
    }
}

TEST_CASE("degrees out of reach are refused with the cause", "[families]") {
    CHECK_THROWS_WITH(tuned_degree("triangle", "1e-100"), mentions("over the limit"));
    CHECK_THROWS_WITH(tuned_degree("mollifier", "1e-200"), mentions("over the limit"));
    CHECK_THROWS_WITH(tuned_degree("gaussian", "1e-1000"), mentions("at least 1e-200"));
    CHECK_THROWS_WITH(degree_of({family_named("gaussian"), Rational(1, 10), {1}}, exactly("1e-6")),
                      mentions("leaks"));
    CHECK_THROWS_WITH(best_degree(family_named("gaussian"), exactly("1e-9"), exactly("1e-6")),
                      mentions("every family"));
}

} // namespace scalelaw::tests
