#include "proofs_check/claims/topics.hpp"

#include "numerics/numbers/interval.hpp"
#include "theory/radial/kurtosis.hpp"
#include "theory/shells/shells.hpp"

#include <fmt/core.h>

namespace scalelaw::proofs_check {
namespace {

using numerics::Moments;
using numerics::Multivariate;
using theory::mardia_kurtosis;
using theory::radial_measure;

constexpr int highest_radial_dimension = 12;

std::vector<theory::RadialMoments> assorted_radii(int dimension) {
    return {theory::shell_radius(), theory::ball_radius(dimension), theory::gaussian_radius(dimension),
            [](int k) { return theory::uniform_radius_moment(Rational(1, 3), k); },
            theory::tabulated_radius(theory::exact_shell_moments(theory::UniformBall{dimension}, 2, 2))};
}

template <class Predicate>
bool for_assorted_radii(int highest_dimension, const Predicate& holds) {
    for (int dimension = 1; dimension <= highest_dimension; ++dimension) {
        for (const theory::RadialMoments& radius : assorted_radii(dimension)) {
            if (!holds(dimension, radius)) {
                return false;
            }
        }
    }
    return true;
}

void radial_second_order(const Checks& check, const Printed& /*paper*/, const Settings& /*settings*/) {
    const auto mean_is_zero = [](int dimension, const theory::RadialMoments& radius) {
        return std::ranges::all_of(numerics::monomials(dimension, 1), [&](const auto& exponents) {
            return radial_measure(dimension, radius).of(exponents) == 0;
        });
    };
    const auto covariance_is_scalar = [](int dimension, const theory::RadialMoments& radius) {
        return std::ranges::all_of(numerics::monomials(dimension, 2), [&](const auto& exponents) {
            const bool diagonal = std::ranges::max(exponents) == 2;
            return radial_measure(dimension, radius).of(exponents) == (diagonal ? radius(1) / dimension : 0);
        });
    };
    const auto passes_for_a_shell = [](int dimension, const theory::RadialMoments& radius) {
        return !separating_degree(radial_measure(dimension, radius),
                                  radial_measure(dimension, theory::shell_radius(radius(1))), 3);
    };
    const std::string range = "5 radial laws, d = 1..12";
    check.exactly("the mean is 0", for_assorted_radii(highest_radial_dimension, mean_is_zero), range);
    check.exactly("the covariance is (E R²/d)·I",
                  for_assorted_radii(highest_radial_dimension, covariance_is_scalar), range);
    check.exactly("a shell with the same E R² agrees through degree 3",
                  for_assorted_radii(highest_radial_dimension, passes_for_a_shell), range);
    check.headline("(E R²/d)·I", "(E R²/d)·I");
}

/// Along the filled annuli from the shell to the ball, whose radius has density ∝ r^(d-1) on [inner, 1].
bool kurtosis_rises_from_shell_to_ball(int dimension) {
    constexpr int steps = 16;
    Rational previous = mardia_kurtosis(radial_measure(dimension, theory::shell_radius()));
    for (int step = steps - 1; step >= 0; --step) {
        const Rational inner(step, steps);
        const theory::RadialMoments radius = [&](int k) {
            return theory::ball_radius(dimension)(k) * (1 - numerics::power(inner, dimension + 2 * k)) /
                   (1 - numerics::power(inner, dimension));
        };
        const Rational kurtosis = mardia_kurtosis(radial_measure(dimension, radius));
        if (kurtosis <= std::exchange(previous, kurtosis)) {
            return false;
        }
    }
    return true;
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
        return kurtosis == theory::radial_kurtosis(d, radius) && kurtosis >= d * d;
    };
    check.exactly("the definition gives the formula, and no less than the shell's d²",
                  for_assorted_radii(highest_radial_dimension, formula_holds_above_shell),
                  "5 radial laws, d = 1..12");
    check.exactly("it rises strictly from shell to ball",
                  std::ranges::all_of(std::array{2, 3, 4, 5}, kurtosis_rises_from_shell_to_ball),
                  "17 inner radii, d = 2..5");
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
        return mardia_kurtosis(image_measure(measure, hilbert_map(d, 1))) == mardia_kurtosis(measure);
    };
    check.exactly("kurtosis is unchanged by an affine map", for_assorted_radii(3, invariant),
                  "5 radial laws, d = 1..3");
    const Rational ellipsoid =
        mardia_kurtosis(image_measure(radial_measure(4, theory::shell_radius()), hilbert_map(4, 2)));
    check.equals("an ellipsoidal shell in d = 4 has d²", ellipsoid, 16);
    check.headline("b(MX) = b(X)", "b(MX) = b(X)");
}

void mixture_kurtosis(const Checks& check, const Printed& paper, const Settings& /*settings*/) {
    const auto gaussian = [](int d) { return radial_measure(d, theory::gaussian_radius(d)); };
    check.rounds_to("Gaussian, d = 3", mardia_kurtosis(gaussian(3)), paper["gaussian"]);
    bool formula_holds = true;
    bool platykurtic = true;
    for (int d = 1; d <= 4; ++d) {
        for (const Rational& offset : {Rational(1, 10), Rational(3, 4), Rational(3, 2)}) {
            for (const Rational& width : {Rational(3, 10), Rational(1)}) {
                const Rational kurtosis =
                    mardia_kurtosis(theory::symmetric_mixture(gaussian(d), offset, width));
                formula_holds =
                    formula_holds && kurtosis == theory::gaussian_mixture_kurtosis(d, offset, width);
                platykurtic = platykurtic && kurtosis < d * (d + 2);
            }
        }
    }
    check.exactly("the formula, for Gaussian components", formula_holds, "3 offsets, 2 widths, d = 1..4");
    check.exactly("the mixture is below the Gaussian's d(d + 2)", platykurtic, "the same cases");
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
         .method = "Exact mixed moments of a shell, the ball, the Gaussian, a uniform radius and two Gauss "
                   "shells, in dimensions 1 to 12.",
         .run = radial_second_order},
        {.id = "radial.kurtosis",
         .section = "3",
         .statement = "Mardia's kurtosis of a radial law is b = d²·(1 + Var(R²)/(E R²)²). It is least for a "
                      "shell, and rises strictly from the shell to the ball (Remark 1).",
         .method = "The kurtosis is computed from its definition with exact mixed moments, and then "
                   "compared with the formula. The family from shell to ball is that of the filled annuli "
                   "(inferred).",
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
