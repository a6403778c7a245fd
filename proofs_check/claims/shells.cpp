#include "proofs_check/claims/topics.hpp"

#include "numerics/numbers/interval.hpp"
#include "numerics/numbers/precision.hpp"
#include "numerics/parallel/parallel.hpp"
#include "theory/radial/radial_law.hpp"
#include "theory/shells/spacing.hpp"

#include <boost/range/irange.hpp>
#include <fmt/format.h>

namespace scalelaw::proofs_check {
namespace {

using numerics::Polynomial;
using theory::radial_measure;
using theory::UniformBall;

Truth mixed_moments_part_at_4b(int dimension, int count) {
    const auto shells =
        theory::tabulated_radius(theory::exact_shell_moments(UniformBall{dimension}, count, 2 * count));
    return equal(separating_degree(radial_measure(dimension, shells),
                                   radial_measure(dimension, theory::ball_radius(dimension)), 4 * count),
                 4 * count);
}

/// From the nodes and weights themselves, with enough digits to see the mismatch of about 16^-count.
Truth enclosed_moments_part_at_4b(int dimension, int count) {
    const numerics::WorkingPrecision precision(2 * count + dimension + 30);
    const theory::Shells shells = theory::gauss_shells(UniformBall{dimension}, count);
    const std::vector<Interval> moments = shells.rule.moments(2 * count);
    const theory::RadialMoments ball = theory::ball_radius(dimension);
    const Interval mismatch = numerics::enclose(ball(2 * count)) - moments.back();
    return numerics::agrees_to(20, mismatch, theory::ball_mismatch(dimension, count)) &&
           for_every(boost::irange(2 * count),
                     [&](int k) { return numerics::agrees_to(2 * count, moments[k], ball(k)); });
}

void shells_moments(const Checks& check, const Printed& paper, const Settings& /*settings*/) {
    using theory::MatchingProof;
    const auto prove = [](int b, int d) { return theory::prove_matching(UniformBall{d}, b); };
    const auto proofs = (from_to("b", 1, 32) * from_to("d", 1, 12)).with(prove);
    check.for_all(
        "the moments agree through degree 4b − 2", proofs,
        [](int b, int, const MatchingProof& proof) { return at_most(4 * b - 2, proof.agree_through); });

    const Checks sharper = check.as(Role::sharpens);
    for (int b = 1; b <= 3; ++b) {
        const MatchingProof plane = prove(b, 2);
        check.rounds_to(fmt::format("highest even degree that agrees, b = {}", b), plane.agree_through - 1,
                        paper[fmt::format("matched_order_{}", b)]);
        check.corrects(paper, fmt::format("matched_order_{}", b), plane.agree_through);
        sharper.equals(fmt::format("mismatch in E|x|^{}, b = {}, d = 2", 4 * b, b),
                       plane.mismatch.value_or(0), theory::ball_mismatch(2, b));
    }
    sharper.for_all("they agree through 4b − 1, and part at 4b by the closed form", proofs,
                    [](int b, int d, const MatchingProof& proof) {
                        return equal(proof.agree_through, 4 * b - 1) &&
                               equal(proof.mismatch.value_or(0), theory::ball_mismatch(d, b));
                    });
    sharper.for_all("so do all mixed monomials", from_to("d", 2, 4) * from_to("b", 1, 4),
                    mixed_moments_part_at_4b);
    sharper.that("so do the computed nodes and weights, to 2b digits",
                 enclosed_moments_part_at_4b(2, 128) && enclosed_moments_part_at_4b(3, 64) &&
                     enclosed_moments_part_at_4b(100, 48),
                 "(b, d) = (128, 2), (64, 3), (48, 100)");
    sharper.proves("from b − 1 to b, with h = d/2, the closed form gains the factor of the Jacobi recurrence",
                   {{"b", "[1, inf)"}, {"h", "[1/2, inf)"}},
                   "(2*b-2+h)/(2*b+h)*(b*(b-1+h)/((2*b-1+h)*(2*b-2+h)))^2 == (b-1+h)^2/((2*b-2+h)*(2*b-1+h)) "
                   "* b^2/((2*b-1+h)*(2*b+h))");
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
    const auto laws = from_to("b", 1, 10).with([](int b) { return AtomicLaw(b); });
    const auto recovered = laws.with([](int b, const AtomicLaw& law) {
        return theory::shell_polynomial(theory::ListedMoments({law.moments.begin(), law.moments.end() - 1}),
                                        b);
    });
    check.for_all(
        "2b moments give back the radii", recovered,
        [](int, const AtomicLaw& law, const Polynomial& found) { return equal(found, law.vanishing); });
    check.for_all("and the weights", recovered, [](int b, const AtomicLaw& law, const Polynomial& found) {
        return for_every(boost::irange(b), [&](int i) {
            const Polynomial others = found / Polynomial{-law.nodes[i], 1};
            return equal(numerics::integrate(others, law.moments), law.weights[i] * others(law.nodes[i]));
        });
    });
    check.for_all("∏(|x|² − uᵢ)², of degree 4b, parts the law from one on more shells", laws,
                  [](int b, const AtomicLaw& law) {
                      const Polynomial witness = law.vanishing * law.vanishing;
                      return equal(numerics::integrate(witness, law.moments), 0) &&
                             less(0, numerics::integrate(
                                         witness, theory::exact_shell_moments(UniformBall{2}, b + 1, 2 * b)));
                  });
    check.for_all("only among radial laws: a regular (N + 1)-gon matches the circle through N",
                  from_to("N", 2, 16), [](int n) {
                      return equal(separating_degree(theory::polygon_measure(n + 1),
                                                     radial_measure(2, theory::shell_radius()), n + 1),
                                   n + 1);
                  });
    check.headline("2b moments", "2b moments");
}

void shells_spacing(const Checks& check, const Printed& /*paper*/, const Settings& /*settings*/) {
    using theory::ShellSpacing;
    const auto spacings_in = [](const Cases<int>& dimensions) {
        return (each_of("b", {32, 100, 300}) * dimensions).with([](int b, int d) {
            return theory::spacing_of(theory::gauss_shells(UniformBall{d}, b));
        });
    };
    const auto near_one = [](const Interval& ratio, int b) { return less(abs(ratio - 1) * b, 1); };
    const auto spacings = spacings_in(each_of("d", {2, 3, 12}));
    check.for_all("the widest gap is between 1/b and 2/b", spacings,
                  [](int b, int, const ShellSpacing& spacing) {
                      return less(1, spacing.widest_gap * b) && less(spacing.widest_gap * b, 2);
                  });

    const Checks sharper = check.as(Role::sharpens);
    const Interval rim_constant = theory::rim_gap_constant();
    sharper.for_all("it is π/(2b), to a share of 1/b", spacings_in(each_of("d", {2, 3})),
                    [&](int b, int, const ShellSpacing& spacing) {
                        return near_one(spacing.widest_gap * 2 * b / numerics::pi_interval(), b);
                    });
    sharper.for_all(fmt::format("the narrowest is at the rim, and is c/(b + d/4)² to a share of 1/b, where c "
                                "= (j₂² − j₁²)/8 = {} from the zeros of J₀",
                                check.show(rim_constant)),
                    spacings, [&](int b, int d, const ShellSpacing& spacing) {
                        return less(spacing.outermost_gap, spacing.narrowest_inner_gap) &&
                               near_one(spacing.outermost_gap * numerics::power(Interval(b + d / 4.0), 2) /
                                            rim_constant,
                                        b);
                    });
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
                   "modulo the node polynomial; larger cases use certified nodes and weights. For every b "
                   "and d it rests on Gauss's quadrature theorem, by which the mismatch is the squared norm "
                   "of a monic Jacobi polynomial, and on their recurrence.",
         .correction = "They agree through 4b − 1 and part at exactly 4b, where E|x|⁴ᵇ falls short by d/(4b "
                       "+ d)·[b!·Γ(b + d/2)/Γ(2b + d/2)]².",
         .run = shells_moments,
         .corrected_numbers = {"matched_order_1", "matched_order_2", "matched_order_3"}},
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
