#include "numerics/kernels/discrepancy.hpp"
#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/precision.hpp"
#include "proofs_check/claims/topics.hpp"
#include "theory/contrast/law.hpp"
#include "theory/families/built_in/gaussian.hpp"
#include "theory/families/catalogue.hpp"
#include "theory/families/detection.hpp"
#include "theory/families/paper_degrees.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <numeric>

namespace scalelaw::proofs_check {
namespace {

using numerics::enclose;
using theory::PaperDegrees;

void check_paper_degrees(const Checks& check, const Printed& paper, const PaperDegrees& found) {
    const auto last =
        numerics::derived([](const std::vector<long>& all) { return all.back(); }, found.degrees);
    check.that("degree at f = 1e-6", equal(last, paper["degree"].value), std::to_string(last.value()),
               paper["degree"]);
    check.that("degrees at f = 1e-1..1e-6 rise", less(found.degrees.value().front(), last),
               fmt::format("{}", fmt::join(found.degrees.value(), ", ")));
    check.rounds_to("exponent of log(1/f)", found.fit.slope, paper["exponent"]);
}

void families_gevrey(const Checks& check, const Printed& paper, const Settings& /*settings*/) {
    const PaperDegrees mollifier = theory::paper_mollifier_degrees();
    check_paper_degrees(check, paper, mollifier);
    const Interval gaussian = theory::paper_gaussian_degrees().fit.correlation;
    const PrintedNumber& least = paper["least_correlation"];
    check.rounds_to("R of the Gaussian fit, the lower of the two", gaussian, least);
    check.that("R of both fits is at least that",
               less(enclose(least.value), gaussian) && less(gaussian, mollifier.fit.correlation),
               check.show(mollifier.fit.correlation));
}

/// (log(1/f)/c)^s / ε. The saddle point at the profile's edge gives coefficients like exp(-c·(kε)^(1/s)).
Interval gevrey_rate(const Rational& order, const Rational& scale, const Rational& mass) {
    const Interval s = enclose(order);
    const Interval c = s / (s - 1) * exp(log((s - 1) / 2) / s) * cos(numerics::pi_interval() / (2 * s));
    return exp(s * log(log(1 / enclose(mass)) / c)) / enclose(scale);
}

void families_gevrey_rate(const Checks& check, const Printed& /*paper*/, const Settings& /*settings*/) {
    for (const Rational& order : {Rational(3, 2), Rational(2), Rational(5, 2)}) {
        std::vector<Interval> each;
        Evidence weakest{};
        for (const Rational& scale : {Rational(1, 2), Rational(1, 10)}) {
            for (const int decades : {3, 6, 9}) {
                const auto found = theory::degree_of({theory::family_named("gevrey"), scale, {order}},
                                                     numerics::power_of_ten(-decades), theory::Proof::skip);
                weakest = std::max(weakest, found.evidence);
                each.push_back(found.degree / gevrey_rate(order, scale, numerics::power_of_ten(-decades)));
            }
        }
        const Interval ratios = std::accumulate(each.begin(), each.end(), each.front(), numerics::span_of);
        check.that(fmt::format("s = {}: N over (log(1/f)/c)^s/ε stays between 1/2 and 2",
                               numerics::exact_text(order)),
                   less(numerics::Graded(abs(log(ratios)), weakest), log(Interval(2))),
                   numerics::enclosure_text(ratios, 2));
    }
    check.headline("log(1/f)^s/ε", "log(1/f)^s/ε");
}

void families_gaussian(const Checks& check, const Printed& paper, const Settings& /*settings*/) {
    check_paper_degrees(check, paper, theory::paper_gaussian_degrees());
    const Rational scale(1, 10);
    for (const int decades : {6, 12, 100}) {
        const Rational mass = numerics::power_of_ten(-decades);
        const auto tuned = theory::best_degree(theory::family_named("gaussian"), scale, mass);
        check.that(
            fmt::format(
                "with σ tuned at f = 1e-{}, the count is between the sharp degree and the Gaussian bound",
                decades),
            less(theory::worst_case_degree(scale, mass), tuned.graded()) &&
                at_most(tuned.graded(), theory::gaussian_bound(scale, mass)),
            fmt::format("{} at {}", tuned.degree, tuned.function.values_text()));
    }
}

/// The proof's width for this mass, as a share of the scale.
Interval proof_sigma(const Rational& mass) {
    return 1 / sqrt(2 * log(2 / enclose(mass)));
}

Truth proof_bounds_hold(const Rational& scale, const Rational& mass) {
    const Interval sigma = proof_sigma(mass);
    const Interval epsilon = enclose(scale);
    const Interval tail =
        theory::gaussian_tail_bound(sigma * epsilon, theory::gaussian_bound(scale, mass).convert_to<long>(),
                                    2 * log(epsilon + sqrt(1 + epsilon * epsilon)));
    return less(tail, mass / 4);
}

Truth true_degree_is_within_bound(const Rational& scale, const Rational& mass) {
    const Rational sigma(numerics::to_double(proof_sigma(mass)));
    const auto found = theory::detection_of({theory::family_named("gaussian"), scale, {sigma}}, mass);
    return at_most(found.graded(), theory::gaussian_bound(scale, mass));
}

void families_gaussian_rate(const Checks& check, const Printed& /*paper*/, const Settings& /*settings*/) {
    const auto cases = each_of<Rational>("ε", {{9, 10}, {1, 2}, {1, 10}, {1, 50}}) *
                       powers_of_a_tenth("f", {1, 3, 6, 12, 30});
    check.for_all("at N = ⌈2·log(4/f)/arsinh ε⌉ the tail bound is below f/4", cases, proof_bounds_hold);
    check.for_all("a truncation of degree at most N detects the mass",
                  each_of<Rational>("ε", {{9, 10}, {1, 2}, {1, 10}, {1, 50}}) *
                      powers_of_a_tenth("f", {1, 3, 6, 12}),
                  true_degree_is_within_bound);

    const Rational scale(1, 10);
    const queries::Variable mass{"f", "(0, 1)"};
    check.proves("z·(cosh t − 1) = L, for w = exp(t/2)", {{"w", "(1, inf)"}, {"L", "(0, inf)"}},
                 "L/(2*((w - 1/w)/2)^2)*((w^2 + 1/w^2)/2 - 1) == L");
    check.proves("rounding the degree up", {{"x", "(0, inf)"}}, "-floor(-x) >= x");
    check.proves("so τ ≤ 2·exp(L)·(f/4)² leaves room", {mass}, "2*(2/f)*(f/4)^2 <= f/4");
    check.proves("and (M − m)/(p(0) − m) is below f for any τ = q·f/4 below that", {mass, {"q", "[0, 1)"}},
                 "(1/2 + 2*q/4)/((1 - q*f/4) + q*f/4) < 1");
    const Rational far = numerics::power_of_ten(-1000);
    check.for_all("at f = 1e-1000, N over the sharp degree is within 1% of 2·artanh ε/arsinh ε",
                  each_of<Rational>("ε", {{1, 10}, {1, 2}, {9, 10}}), [&](const Rational& epsilon) {
                      const Rational ratio(theory::gaussian_bound(epsilon, far),
                                           theory::worst_case_degree(epsilon, far));
                      return less(
                          abs(enclose(ratio) * asinh(enclose(epsilon)) / (2 * atanh(enclose(epsilon))) - 1),
                          Rational(1, 100));
                  });
    check.headline("open",
                   fmt::format("N ≤ {}", theory::gaussian_bound(scale, numerics::power_of_ten(-6)).str()));
}

/// Between point masses at 0 and at x, the squared MMD is 2·(1 - k(0, x)): twice the Gaussian probe's mean
/// difference.
Truth probe_is_witness(const Rational& x) {
    const Rational sigma(1, 5);
    const double probe =
        1 - theory::TestFunction{theory::family_named("gaussian"), Rational(1, 2), {sigma}}.profile<double>()(
                numerics::to_double(2 * x));
    const numerics::SquaredMmd mmd(numerics::Cloud::Zero(1, 1), {numerics::to_double(sigma / 2)});
    return less(std::abs(mmd(numerics::Cloud::Constant(1, 1, numerics::to_double(x)))(0) - 2 * probe), 1e-6);
}

void probe_gaussian(const Checks& check, const Printed& /*paper*/, const Settings& /*settings*/) {
    const Rational scale(1, 10);
    check.for_all("the Gaussian probe against μ − ν is the RBF witness, for point masses at 0 and x",
                  each_of<Rational>("x", {{1, 20}, {1, 10}, {1, 4}}), probe_is_witness);
    const auto tuned = [&](const char* name, const Rational& mass) {
        return theory::best_detection(theory::family_named(name), scale, mass).graded();
    };
    const auto cases =
        powers_of_a_tenth("f", {3, 6, 9}).with([&](const Rational& mass) { return tuned("gaussian", mass); });
    check.for_all("at ε = 0.1 a Gaussian detects within twice the sharp degree, so its rate is optimal",
                  cases, [&](const Rational& mass, const auto& degree) {
                      return at_most(degree, 2 * theory::worst_case_degree(scale, mass).convert_to<long>());
                  });
    // That no width does better than the one found is a search's word.
    check.as(Role::sharpens)
        .for_all("a Kaiser-Bessel window needs under three quarters of the best Gaussian's degree", cases,
                 [&](const Rational& mass, const auto& degree) {
                     return less(tuned("kaiser-bessel", mass),
                                 numerics::estimated(Rational(3 * degree.value(), 4)));
                 });
    const Rational mass = numerics::power_of_ten(-6);
    check.headline("optimal", fmt::format("{} for {}", tuned("gaussian", mass).value(),
                                          theory::worst_case_degree(scale, mass).str()));
}

} // namespace

std::vector<Claim> families_claims() {
    return {
        {.id = "families.gevrey",
         .section = "3",
         .statement = "With the Gevrey-2 mollifier for a test function, the degree grows like a power of "
                      "log(1/f) that is near 2.",
         .method = "At ε = 0.1 and f = 1e-1..1e-6, the least N whose Chebyshev tail from N on is below f. "
                   "Samples are enclosed, the transform's rounding is bounded, and a contour integral "
                   "bounds the coefficients beyond the grid. The exponent is the slope of log N against log "
                   "log(1/f).",
         .run = families_gevrey},
        {.id = "families.gevrey-rate",
         .section = "3",
         .statement = "A Gevrey-s test function needs a degree of order at most (log(1/f))^s/ε.",
         .method = "Degrees at ε = 0.5 and 0.1 and f = 1e-3, 1e-6 and 1e-9 are compared with that rate, "
                   "with the constant c = s/(s − 1)·((s − 1)/2)^(1/s)·cos(π/2s) of the profile's saddle "
                   "point.",
         .run = families_gevrey_rate},
        {.id = "families.gaussian",
         .section = "3",
         .statement = "A Gaussian of well-chosen width needs far less degree, about in proportion to "
                      "log(1/f).",
         .method = "The same count with the leak erfc(ε/(σ√2)) added, for the best σ/ε of 0.05, 0.1, 0.15, "
                   "0.2, 0.3 and 0.45. The coefficients are Bessel functions, enclosed by their recurrence. "
                   "With σ tuned the degree is certified at the σ shown; that no σ does better is not "
                   "claimed.",
         .run = families_gaussian},
        {.id = "families.gaussian-rate",
         .section = "3",
         .statement = "Gaussian test functions reach degree O(log(1/f)/ε), which would make the law tight. "
                      "The paper leaves this open.",
         .method = "By the generating function of the Bessel functions, with z = 1/(4σ²) the tail from N is "
                   "at most 2·exp(z(cosh t - 1) - Nt/2) for any t > 0. "
                   "Take L = log(2/f), σ = ε/√(2L) and t = 2·arsinh ε. Then the Gaussian is f/2 at ε, and "
                   "the tail τ from N = ⌈2·log(4/f)/arsinh ε⌉ is at most f/4. So the truncation has M - m ≤ "
                   "f/2 + 2τ ≤ f, and detects a point mass f. The tail bound and the detection are enclosed "
                   "on a grid of cases. As f falls, N over the sharp degree tends to 2·artanh ε/arsinh ε, "
                   "which is 2 for small ε.",
         .run = families_gaussian_rate},
        {.id = "probe.gaussian",
         .section = "5",
         .statement = "P2: the optimal probe is a Gaussian, which is the witness of an RBF kernel.",
         .method = "The probe is compared with the MMD that the detectors use. Detecting degrees of tuned "
                   "families are compared with the sharp law.",
         .correction = "The identity holds and the rate log(1/f)/ε is optimal, but the constant is not: a "
                       "Gaussian needs nearly twice the degree of the Chebyshev polynomial, which a "
                       "Kaiser-Bessel window almost attains.",
         .run = probe_gaussian},
    };
}

} // namespace scalelaw::proofs_check
