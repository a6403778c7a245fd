#include "proofs_check/claims/topics.hpp"

#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/interval.hpp"
#include "theory/margin/counterexample.hpp"
#include "theory/margin/trapezoid.hpp"

#include "theory/margin/plateau.hpp"
#include <fmt/format.h>

namespace scalelaw::proofs_check {
namespace {

using theory::MeasurePair;

void margin_jackson(const Checks& check, const Printed& /*paper*/, const Settings& /*settings*/) {
    Interval worst = 0;
    for (const Rational& scale : {Rational(1, 2), Rational(1, 4), Rational(1, 10)}) {
        for (const Rational& centre : {Rational(0), Rational(3, 5), Rational(1)}) {
            for (const int degree : {4, 16, 64, 128}) {
                const Interval constant = theory::trapezoid_error_bound(scale, centre, degree) *
                                          numerics::enclose(scale * (degree + 1));
                worst = numerics::span_of(worst, constant);
            }
        }
    }
    const Rational rounded_up(numerics::decide_ceiling(numerics::enclose(numerics::upper_end(100 * worst))),
                              100);
    const std::string bound = "≤ " + numerics::exact_text(rounded_up);
    check.that("error·ε·(N + 1) is below π, for ε = 0.1, 0.25, 0.5, three centres and N = 4..128",
               less(worst, numerics::pi_interval()), bound);
    check.proves("Favard's π·slope/(2(N + 1)), for the slope 2/ε", {{"e", "(0, 1)"}, {"N", "[0, inf)"}},
                 "pi*(1/(e - e/2))/(2*(N+1)) == pi/(e*(N+1))");
    check.headline("some C", "C " + bound);
}

void margin_needed(const Checks& check, const Printed& /*paper*/, const Settings& /*settings*/) {
    const Rational scale(1, 10);
    const auto pairs = from_to("n", 2, 40, 2).with(theory::pair_without_margin);
    check.for_all(
        "(1 ± Pₙ)/2 are densities that agree through n − 1", pairs, [](int n, const MeasurePair& pair) {
            return equal(pair.mu.moment(0), 1) && pair.mu.has_dominant_constant() &&
                   pair.nu.has_dominant_constant() && equal(theory::agreement_degree(pair, n), n - 1);
        });
    check.for_all(
        "they give (−ε, ε) masses on either side of ε, at ε = 0.1", pairs, [&](int, const MeasurePair& pair) {
            return less((pair.mu.mass_near(0, scale) - scale) * (pair.nu.mass_near(0, scale) - scale), 0);
        });
    check.headline("refutable", "refuted");
}

void margin_theorem(const Checks& check, const Printed& /*paper*/, const Settings& /*settings*/) {
    const Rational scale(1, 4);
    const Rational mass(1, 5);
    const int enough = theory::margin_degree(scale, mass).convert_to<int>();
    auto pairs = each_of("N", {2, 5, 10, 20, 40, enough, 120}).with([&](int degree) {
        return theory::margin_counterexample(scale, mass, degree);
    });
    pairs.range = "ε = 1/4, f = 1/5, " + pairs.range;

    const Checks counter = check.as(Role::counterexample);
    counter.for_all("two probability measures meet the margin at every radius and agree through N", pairs,
                    [&](int degree, const MeasurePair& pair) {
                        return equal(pair.mu.moment(0), 1) &&
                               equal(theory::agreement_degree(pair, degree), degree) &&
                               pair.mu.meets_margin_at_every_radius(mass) &&
                               pair.nu.meets_margin_at_every_radius(mass);
                    });
    counter.for_all("yet (−ε, ε) is empty for one and occupied for the other", pairs,
                    [&](int, const MeasurePair& pair) {
                        return at_most(pair.mu.mass_near(0, scale), mass / 2) &&
                               at_most(2 * mass, pair.nu.mass_near(0, scale));
                    });
    counter.for_all("and their nerves have 2 components and 1", pairs, [&](int, const MeasurePair& pair) {
        return equal(nerve_components(pair.mu, scale, mass), 2) &&
               equal(nerve_components(pair.nu, scale, mass), 1);
    });

    const queries::Variable degree_range{"N", "[1, inf)"};
    const queries::Variable mass_range{"f", "(0, 2/9]"};
    counter.proves("the sum of (k + ½)·k(k + 1)/2, by induction", {degree_range},
                   "(N-1)*N^2*(N+1)/8 + (N + 1/2)*N*(N+1)/2 == N*(N+1)^2*(N+2)/8");
    counter.proves("so the density falls from f/4 by at most", {degree_range, mass_range},
                   "(1 - f/2)*2*f/(N*(N+1)^2*(N+2))*N*(N+1)^2*(N+2)/8 == (1 - f/2)*f/4");
    counter.proves("which leaves it positive", {mass_range}, "(1 - f/2)*f/4 < f/4");
    counter.proves("and an atom meets the margin", {mass_range}, "(1 - f/2)/2 >= 2*f");
    const Checks repair = check.as(Role::repairs);
    repair.proves("twice Favard's error is below 3f/2, with q = εf/π and N = 4/(3q)", {{"q", "(0, 1)"}},
                  "2/(4/(3*q) + 1) < 3*q/2");
    repair.for_all("the repaired margin rules this pair out", pairs, [&](int, const MeasurePair& pair) {
        return !meets_two_radius_margin(pair.nu, scale, mass);
    });
    // Equal moments leave ∫φ d(μ - ν) at most twice the error; different labels would make it 2f - f/2.
    const Truth labels_agree = for_every(theory::margin_net(scale), [&](const Rational& point) {
        return less(2 * theory::trapezoid_error_bound(scale, point, enough), 3 * mass / 2);
    });
    repair.that("under it, degree ⌈4π/(3εf)⌉ fixes the label of every ball of the net", labels_agree,
                std::to_string(enough));
    check.headline("same nerve", "β₀ = 2 and 1");
}

void margin_logarithmic(const Checks& check, const Printed& /*paper*/, const Settings& /*settings*/) {
    check.for_all("a plateau of degree at most ⌈(5·log(27/f) + 9)·R/ε⌉ separates the two labels",
                  each_of<Rational>("ε/R", {{9, 10}, {1, 2}, {1, 10}}) *
                      each_of<Rational>(
                          "f", {{1, 2}, {1, 100}, numerics::power_of_ten(-6), numerics::power_of_ten(-10)}),
                  [](const Rational& scale, const Rational& mass) {
                      const theory::Plateau plateau = theory::plateau(scale, mass);
                      return plateau.separates(mass) &&
                             at_most(plateau.degree, theory::plateau_degree(scale, mass));
                  });
    check.headline("open", "log(1/f)/ε");
}

} // namespace

std::vector<Claim> margin_claims() {
    return {
        {.id = "margin.jackson",
         .section = "3",
         .statement = "A Lipschitz bump of scale ε is within C/(Nε) of a polynomial of degree N.",
         .method = "In one dimension, the trapezoid that is 1 within ε/2 and 0 beyond ε. The tail of its "
                   "Chebyshev series is bounded from closed forms, and compared with π/(ε(N + 1)), which "
                   "holds for every ε and N by Favard's form of Jackson's theorem.",
         .run = margin_jackson},
        {.id = "margin.needed",
         .section = "3",
         .statement = "Without a margin, Theorem 2 fails already in one dimension.",
         .method = "Exact moments and masses of two polynomial densities, which a threshold at ε labels "
                   "differently.",
         .run = margin_needed},
        {.id = "margin.theorem",
         .section = "3",
         .statement = "Theorem 2. If every ball of radius ε has mass ≥ 2f or ≤ f/2 under both measures, and "
                      "they agree through degree C/(εf), then they occupy the same balls and have the same "
                      "nerve.",
         .method = "Two atoms move from just outside a ball to just inside it, and a small density restores "
                   "the moments; all in rationals. The repair is checked with the trapezoid's certified "
                   "error. For every N it rests on the bounds |Pₖ| ≤ 1 and |Pₖ′| ≤ k(k + 1)/2 of Legendre "
                   "polynomials, and on Favard's theorem.",
         .correction = "No degree suffices: mass can cross a ball's boundary unseen. It holds, with C = "
                       "4π/3 for d = 1, if at each net point each measure has mass ≥ 2f within ε/2 or ≤ f/2 "
                       "within ε.",
         .run = margin_theorem},
        {.id = "margin.logarithmic",
         .section = "3",
         .statement = "The factor 1/f in the degree of Theorem 2 can be replaced by log(1/f).",
         .method = "Under the margin on two radii, in any dimension, with the domain within R of each net "
                   "point. The mollifier and the Gaussian cannot do it, since they have no plateau. An "
                   "indicator smoothed by a Fejér-Chebyshev kernel does: its bounds within ε/2, beyond ε and "
                   "overall are certified from its coefficients.",
         .run = margin_logarithmic},
    };
}

} // namespace scalelaw::proofs_check
