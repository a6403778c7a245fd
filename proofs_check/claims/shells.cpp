#include "proofs_check/claims/topics.hpp"

#include "numerics/core/parallel.hpp"
#include "numerics/numbers/interval.hpp"
#include "numerics/numbers/precision.hpp"
#include "theory/radial/radial_law.hpp"
#include "theory/shells/spacing.hpp"

#include <fmt/core.h>

namespace scalelaw::proofs_check {
namespace {

using numerics::certainly_less;
using numerics::Polynomial;
using theory::radial_measure;
using theory::UniformBall;

bool mixed_moments_part_at_4b(int dimension, int count) {
    const auto shells =
        theory::tabulated_radius(theory::exact_shell_moments(UniformBall{dimension}, count, 2 * count));
    return separating_degree(radial_measure(dimension, shells),
                             radial_measure(dimension, theory::ball_radius(dimension)),
                             4 * count) == 4 * count;
}

/// From the nodes and weights themselves, with enough digits to see the mismatch of about 16^-count.
bool enclosed_moments_part_at_4b(int dimension, int count) {
    const numerics::WorkingPrecision precision(2 * count + dimension + 30);
    const theory::Shells shells = theory::gauss_shells(UniformBall{dimension}, count);
    const std::vector<Interval> moments = shells.rule.moments(2 * count);
    const theory::RadialMoments ball = theory::ball_radius(dimension);
    const Interval mismatch = numerics::enclose(ball(2 * count)) - moments.back();
    bool agree = numerics::is_tight(mismatch, 20) &&
                 numerics::contains(mismatch, theory::ball_mismatch(dimension, count));
    for (int k = 0; k < 2 * count; ++k) {
        agree = agree && numerics::contains(moments[k], ball(k)) && numerics::is_tight(moments[k], 2 * count);
    }
    return agree;
}

void shells_moments(const Checks& check, const Printed& paper, const Settings& /*settings*/) {
    constexpr int counts = 32;
    constexpr int dimensions = 12;
    const auto proofs = numerics::parallel_map(counts * dimensions, [](std::size_t i) {
        return theory::prove_matching(UniformBall{static_cast<int>(i / counts) + 1},
                                      static_cast<int>(i % counts) + 1);
    });
    bool as_stated = true;
    bool sharp = true;
    for (int i = 0; i < counts * dimensions; ++i) {
        const int b = i % counts + 1;
        as_stated = as_stated && proofs[i].agree_through >= 4 * b - 2;
        sharp = sharp && proofs[i].agree_through == 4 * b - 1 &&
                proofs[i].mismatch == theory::ball_mismatch(i / counts + 1, b);
    }
    const std::string range = "b = 1..32, d = 1..12";
    check.exactly("the moments agree through degree 4b − 2", as_stated, range);
    const Checks sharper = check.as(Role::sharpens);
    for (int b = 1; b <= 3; ++b) {
        const theory::MatchingProof& plane = proofs[counts + b - 1];
        check.rounds_to(fmt::format("highest even degree that agrees, b = {}", b),
                        Rational(plane.agree_through - 1), paper[fmt::format("matched_order_{}", b)]);
        sharper.equals(fmt::format("mismatch in E|x|^{}, b = {}, d = 2", 4 * b, b),
                       plane.mismatch.value_or(0), theory::ball_mismatch(2, b));
    }
    sharper.exactly("they agree through 4b − 1, and part at 4b by the closed form", sharp, range);
    bool mixed = true;
    for (int d = 2; d <= 4; ++d) {
        for (int b = 1; b <= 4; ++b) {
            mixed = mixed && mixed_moments_part_at_4b(d, b);
        }
    }
    sharper.exactly("so do all mixed monomials", mixed, "b = 1..4, d = 2..4");
    sharper.certifies("so do the computed nodes and weights",
                      enclosed_moments_part_at_4b(2, 128) && enclosed_moments_part_at_4b(3, 64) &&
                          enclosed_moments_part_at_4b(100, 48),
                      "(b, d) = (128, 2), (64, 3), (48, 100)");
    check.headline("N ≥ 4b − 1", "N = 4b");
}

/// A law with unequal weights on unevenly spaced shells.
struct AtomicLaw {
    Polynomial vanishing{1};
    std::vector<Rational> moments;
    std::vector<Rational> nodes;
    std::vector<Rational> weights;

    explicit AtomicLaw(int count) : moments(2 * count + 1) {
        for (int i = 1; i <= count; ++i) {
            nodes.emplace_back(i * i, count * count + 1);
            weights.emplace_back(2 * i, count * (count + 1));
            vanishing *= Polynomial{-nodes.back(), 1};
            for (int k = 0; k <= 2 * count; ++k) {
                moments[k] += weights.back() * numerics::power(nodes.back(), k);
            }
        }
    }
};

void shells_tightness(const Checks& check, const Printed& /*paper*/, const Settings& /*settings*/) {
    bool nodes_recovered = true;
    bool weights_recovered = true;
    bool witnessed = true;
    for (int b = 1; b <= 10; ++b) {
        const AtomicLaw law(b);
        const theory::ListedMoments known({law.moments.begin(), law.moments.end() - 1});
        const Polynomial found = theory::shell_polynomial(known, b);
        nodes_recovered = nodes_recovered && found == law.vanishing;
        for (int i = 0; i < b; ++i) {
            const Polynomial others = found / Polynomial{-law.nodes[i], 1};
            weights_recovered = weights_recovered && numerics::integrate(others, known.moments()) ==
                                                         law.weights[i] * others(law.nodes[i]);
        }
        const Polynomial witness = law.vanishing * law.vanishing;
        witnessed =
            witnessed && numerics::integrate(witness, law.moments) == 0 &&
            numerics::integrate(witness, theory::exact_shell_moments(UniformBall{2}, b + 1, 2 * b)) > 0;
    }
    check.exactly("2b moments give back the radii", nodes_recovered, "b = 1..10");
    check.exactly("and the weights", weights_recovered, "b = 1..10");
    check.exactly("∏(|x|² − uᵢ)², of degree 4b, parts the law from one on more shells", witnessed,
                  "b = 1..10");
    bool polygons_hide = true;
    for (int n = 2; n <= 16; ++n) {
        polygons_hide =
            polygons_hide && separating_degree(theory::polygon_measure(n + 1),
                                               radial_measure(2, theory::shell_radius()), n + 1) == n + 1;
    }
    check.exactly("only among radial laws: a regular (N + 1)-gon matches the circle through N", polygons_hide,
                  "N = 2..16");
    check.headline("2b moments", "2b moments");
}

void shells_spacing(const Checks& check, const Printed& /*paper*/, const Settings& /*settings*/) {
    const Checks sharper = check.as(Role::sharpens);
    const Interval rim_constant = theory::rim_gap_constant();
    bool order_one_over_b = true;
    bool widest = true;
    bool narrowest = true;
    for (const int d : {2, 3, 12}) {
        for (const int b : {32, 100, 300}) {
            const theory::ShellSpacing spacing = theory::spacing_of(theory::gauss_shells(UniformBall{d}, b));
            const auto near_one = [&](const Interval& ratio) {
                return certainly_less(abs(ratio - 1) * b, 1);
            };
            order_one_over_b = order_one_over_b && certainly_less(1, spacing.widest_gap * b) &&
                               certainly_less(spacing.widest_gap * b, 2);
            widest = widest && (d > 3 || near_one(spacing.widest_gap * 2 * b / numerics::pi_interval()));
            narrowest =
                narrowest && numerics::overlaps(spacing.narrowest_gap, spacing.outermost_gap) &&
                near_one(spacing.narrowest_gap * numerics::power(Interval(b + d / 4.0), 2) / rim_constant);
        }
    }
    const std::string range = "b = 32, 100, 300; d = 2, 3";
    check.certifies("the widest gap is between 1/b and 2/b", order_one_over_b, range + ", 12");
    sharper.certifies("it is π/(2b), to a share of 1/b", widest, range);
    sharper.certifies("the narrowest is at the rim, and is c/(b + d/4)² to a share of 1/b", narrowest,
                      range + ", 12");
    sharper.certifies("c = (j₂² − j₁²)/8, from the zeros of J₀", numerics::is_tight(rim_constant, 12),
                      check.show(rim_constant));
    check.headline("ε ~ 1/b", "1/b² to 1/b");
}

} // namespace

std::vector<Claim> shells_claims() {
    return {
        {.id = "shells.moments",
         .section = "3",
         .statement = "Theorem 1. There are b concentric shells with the moments of the ball through degree "
                      "4b − 2, so telling them apart takes degree 4b − 1 or more.",
         .method = "The shells sit at the Gauss nodes of u = |x|². Their moments are exact, from arithmetic "
                   "modulo the node polynomial; larger cases use certified nodes and weights.",
         .correction = "They agree through 4b − 1 and part at exactly 4b, where E|x|⁴ᵇ falls short by d/(4b "
                       "+ d)·[b!·Γ(b + d/2)/Γ(2b + d/2)]².",
         .run = shells_moments},
        {.id = "shells.tightness",
         .section = "3",
         .statement = "A radial law on b shells is fixed by its first 2b radial moments, so among such laws "
                      "the degree needed is of order b.",
         .method = "Rational laws are recovered exactly from their moments. Regular polygons show that the "
                   "restriction to radial laws is needed.",
         .run = shells_tightness},
        {.id = "shells.spacing",
         .section = "3",
         .statement = "Packing b shells into the unit ball forces a scale ε ~ 1/b.",
         .method = "Gaps between certified radii are compared with their asymptotic forms.",
         .correction = "Only the widest gap is of order 1/b: about π/(2b) for d = 2 and 3. The narrowest, "
                       "at the rim, is about 3.086/(b + d/4)².",
         .run = shells_spacing},
    };
}

} // namespace scalelaw::proofs_check
