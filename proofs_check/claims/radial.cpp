#include "proofs_check/claims/topics.hpp"

#include "numerics/numbers/interval.hpp"
#include "theory/radial/kurtosis.hpp"
#include "theory/shells/shells.hpp"

#include <fmt/format.h>

namespace scalelaw::proofs_check {
namespace {

using numerics::Moments;
using numerics::Multivariate;
using theory::mardia_kurtosis;
using theory::radial_measure;
using theory::RadialMoments;

constexpr int highest_radial_dimension = 12;

/// Five laws in each dimension.
Cases<int, RadialMoments> assorted_radii(int highest_dimension) {
    Cases<int, RadialMoments> cases{fmt::format("5 radial laws, d = 1..{}", highest_dimension), {}};
    for (int d = 1; d <= highest_dimension; ++d) {
        const auto add = [&](std::string_view name, const RadialMoments& radius) {
            cases.all.push_back({fmt::format("{}, d = {}", name, d), {d, radius}});
        };
        add("the shell", theory::shell_radius());
        add("the ball", theory::ball_radius(d));
        add("the Gaussian", theory::gaussian_radius(d));
        add("a uniform radius", [](int k) { return theory::uniform_radius_moment(Rational(1, 3), k); });
        add("two Gauss shells",
            theory::tabulated_radius(theory::exact_shell_moments(theory::UniformBall{d}, 2, 2)));
    }
    return cases;
}

void radial_second_order(const Checks& check, const Printed& /*paper*/, const Settings& /*settings*/) {
    const auto dimensions = from_to("d", 1, highest_radial_dimension);
    check.for_all("the mean is 0: by symmetry each xᵢ has the mean of 0", dimensions, [](int d) {
        return for_every(numerics::monomials(d, 1), [&](const auto& exponents) {
            return equal(theory::symmetrised(exponents), Multivariate::constant(d, 0));
        });
    });
    check.for_all(
        "the covariance is (E R²/d)·I: each xᵢxⱼ has the mean of 0, or of |x|²/d", dimensions, [](int d) {
            Multivariate squared_radius = Multivariate::constant(d, 0);
            for (int i = 0; i < d; ++i) {
                squared_radius =
                    squared_radius + Multivariate::coordinate(d, i) * Multivariate::coordinate(d, i);
            }
            return for_every(numerics::monomials(d, 2), [&](const auto& exponents) {
                const bool diagonal = std::ranges::max(exponents) == 2;
                return equal(theory::symmetrised(exponents), squared_radius * Rational(diagonal ? 1 : 0, d));
            });
        });
    check.for_all("a shell with the same E R² agrees through degree 3",
                  assorted_radii(highest_radial_dimension), [](int d, const RadialMoments& radius) {
                      return equal(separating_degree(radial_measure(d, radius),
                                                     radial_measure(d, theory::shell_radius(radius(1))), 3),
                                   std::optional<int>());
                  });
    check.headline("(E R²/d)·I", "(E R²/d)·I");
}

/// Of the filled annulus, whose radius has density ∝ r^(d-1) on [inner, 1].
Rational annulus_kurtosis(int d, const Rational& inner) {
    const RadialMoments radius = [&](int k) -> Rational {
        return inner == 1 ? 1
                          : theory::ball_radius(d)(k) * (1 - numerics::power(inner, d + 2 * k)) /
                                (1 - numerics::power(inner, d));
    };
    return mardia_kurtosis(radial_measure(d, radius));
}

void radial_kurtosis(const Checks& check, const Printed& paper, const Settings& /*settings*/) {
    for (const int d : {2, 3}) {
        const Rational ball = mardia_kurtosis(radial_measure(d, theory::ball_radius(d)));
        check.rounds_to(fmt::format("ball, d = {}", d), ball, paper[fmt::format("ball_{}d", d)]);
        check.rounds_to(fmt::format("ball, d = {}, as a decimal", d), ball,
                        paper[fmt::format("ball_{}d_decimal", d)]);
        check.rounds_to(fmt::format("shell, d = {}", d),
                        mardia_kurtosis(radial_measure(d, theory::shell_radius())),
                        paper[fmt::format("shell_{}d", d)]);
    }
    const auto formula_holds_above_shell = [](int d, const theory::RadialMoments& radius) {
        const Rational kurtosis = mardia_kurtosis(radial_measure(d, radius));
        return equal(kurtosis, theory::radial_kurtosis(d, radius)) && at_most(d * d, kurtosis);
    };
    check.for_all("the definition gives the formula, and no less than the shell's d²",
                  assorted_radii(highest_radial_dimension), formula_holds_above_shell);
    check.for_all(
        "it rises strictly from shell to ball, at inner radii j/16", from_to("d", 2, 5) * from_to("j", 1, 16),
        [](int d, int j) { return less(annulus_kurtosis(d, {j, 16}), annulus_kurtosis(d, {j - 1, 16})); });
    const queries::Variable dimension{"d", "[1, inf)"};
    check.proves("by Lemma 1, with m2 = E R² and m4 = E R⁴",
                 {dimension, {"m2", "(0, inf)"}, {"m4", "(0, inf)"}},
                 "m4/(m2/d)^2 == d^2*(1 + (m4 - m2^2)/m2^2)");
    check.proves(
        "the annulus of inner radius r, with p = r^d and q = r²",
        {dimension, {"p", "[0, 1)"}, {"q", "[0, 1)"}},
        "(d/(d+4)*(1-p*q^2)/(1-p))/(d/(d+2)*(1-p*q)/(1-p))^2 == (d+2)^2/(d*(d+4))*(1 - p*(1-q)^2/(1-p*q)^2)");
    check.proves(
        "the last term is sinh²(2y)/sinh²((d + 2)y) at r = exp(−2y), which falls with y since z·coth z rises",
        {{"z", "(0, inf)"}}, "sinh(2*z) > 2*z");
}

/// A shifted Hilbert matrix: invertible, full and far from orthogonal.
std::vector<Multivariate> hilbert_map(int dimension, int offset) {
    std::vector<Multivariate> map;
    for (int i = 0; i < dimension; ++i) {
        map.push_back(Multivariate::constant(dimension, Rational(i + 1, 3)));
        for (int j = 0; j < dimension; ++j) {
            map[i] = map[i] + Multivariate::coordinate(dimension, j) * Rational(1, 2 * i + j + offset);
        }
    }
    return map;
}

void radial_affine(const Checks& check, const Printed& /*paper*/, const Settings& /*settings*/) {
    const auto invariant = [](int d, const theory::RadialMoments& radius) {
        const Moments measure = radial_measure(d, radius);
        return equal(mardia_kurtosis(image_measure(measure, hilbert_map(d, 1))), mardia_kurtosis(measure));
    };
    check.for_all("kurtosis is unchanged by an affine map", assorted_radii(3), invariant);
    const Rational ellipsoid =
        mardia_kurtosis(image_measure(radial_measure(4, theory::shell_radius()), hilbert_map(4, 2)));
    check.equals("an ellipsoidal shell in d = 4 has d²", ellipsoid, 16);
    check.headline("b(MX) = b(X)", "b(MX) = b(X)");
}

void mixture_kurtosis(const Checks& check, const Printed& paper, const Settings& /*settings*/) {
    const auto gaussian = [](int d) { return radial_measure(d, theory::gaussian_radius(d)); };
    check.rounds_to("Gaussian, d = 3", mardia_kurtosis(gaussian(3)), paper["gaussian"]);
    const auto cases = (from_to("d", 1, 4) * each_of<Rational>("a", {{1, 10}, {3, 4}, {3, 2}}) *
                        each_of<Rational>("w", {{3, 10}, 1}))
                           .with([&](int d, const Rational& offset, const Rational& width) {
                               return mardia_kurtosis(theory::symmetric_mixture(gaussian(d), offset, width));
                           });
    check.for_all("the formula, for Gaussian components", cases,
                  [](int d, const Rational& offset, const Rational& width, const Rational& kurtosis) {
                      return equal(kurtosis, theory::gaussian_mixture_kurtosis(d, offset, width));
                  });
    check.for_all("the mixture is below the Gaussian's d(d + 2)", cases,
                  [](int d, const Rational&, const Rational&, const Rational& kurtosis) {
                      return less(kurtosis, d * (d + 2));
                  });
    const std::vector<queries::Variable> all{{"d", "[1, inf)"}, {"a", "(0, inf)"}, {"w", "(0, inf)"}};
    check.proves(
        "from the normal moments 1 and 3", all,
        "(a^4 + 6*a^2*w^2 + 3*w^4)/(a^2+w^2)^2 + 2*(d-1) + (d-1)*(d+1) == d*(d+2) - 2*a^4/(a^2+w^2)^2");
    check.proves("the shortfall", {all[1], all[2]}, "2*a^4/(a^2+w^2)^2 > 0");
    const Moments laplace = radial_measure(1, theory::tabulated_radius({1, 1, 6}));
    check.equals("Laplace components with a = w, d = 1, are above 3 instead",
                 mardia_kurtosis(theory::symmetric_mixture(laplace, 1, 1)), Rational(13, 4));
}

} // namespace

std::vector<Claim> radial_claims() {
    return {
        {.id = "radial.second-order",
         .section = "3",
         .statement = "Lemma 1. For X = R·U with U uniform on the sphere, E X = 0 and Cov X = (E R²/d)·I, "
                      "so neither sees the radial shape.",
         .method = "Each monomial of degree 1 or 2 is averaged over reflections and cyclic shifts of the "
                   "coordinates, which leave every radial law as it is. Then exact mixed moments of five "
                   "radial laws are compared with a shell's.",
         .run = radial_second_order},
        {.id = "radial.kurtosis",
         .section = "3",
         .statement = "Mardia's kurtosis of a radial law is b = d²·(1 + Var(R²)/(E R²)²). It is least for a "
                      "shell, and rises strictly from the shell to the ball (Remark 1).",
         .method = "The kurtosis is computed from its definition with exact mixed moments, and then "
                   "compared with the formula. The family from shell to ball is that of the filled annuli "
                   "(inferred). Identities and one inequality cover every d and every inner radius, by the "
                   "mean value theorem.",
         .run = radial_kurtosis},
        {.id = "radial.affine",
         .section = "3",
         .statement = "Corollary 1. Kurtosis is unchanged by invertible affine maps, so every ellipsoidal "
                      "shell has b = d².",
         .method = "Exact moments of the image under ill-conditioned rational maps with a shift.",
         .run = radial_affine},
        {.id = "mixture.kurtosis",
         .section = "3",
         .statement = "Observation 1. Two equal components at ±a with variance w² have b = d(d + 2) − "
                      "2a⁴/(a² + w²)², below the Gaussian's d(d + 2).",
         .method = "Exact mixed moments. The components are Gaussian, as the formula needs; Laplace ones "
                   "show that.",
         .run = mixture_kurtosis},
    };
}

} // namespace scalelaw::proofs_check
