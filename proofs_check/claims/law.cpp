#include "proofs_check/claims/topics.hpp"

#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/interval.hpp"
#include "theory/contrast/anywhere.hpp"
#include "theory/contrast/law.hpp"
#include "theory/radial/annulus.hpp"
#include "theory/shells/spacing.hpp"

#include "proofs_check/claims/certificates.hpp"
#include <fmt/format.h>

namespace scalelaw::proofs_check {
namespace {

using numerics::enclose;

void law_centre(const Checks& check, const Printed& /*paper*/, const Settings& /*settings*/) {
    const auto scales =
        each_of<Rational>("ε", {{1, 100}, {3, 100}, {1, 10}, {3, 10}, {1, 2}, {7, 10}, {9, 10}, {19, 20}});
    check.for_all("the worst-case degree exceeds log(1/f)/(2ε)",
                  scales * powers_of_a_tenth("f", {1, 2, 3, 6, 12, 100}),
                  [](const Rational& scale, const Rational& mass) {
                      return less(theory::paper_bound(scale, mass), theory::worst_case_degree(scale, mass));
                  });
    check.proves("the paper's bound", {{"e", "(0, 0.9575]"}, {"f", "(0, 1)"}},
                 "sharp_degree(scale=e, mass=f) > log(1/f)/(2*e)");

    const Checks sharper = check.as(Role::sharpens);
    prove_equioscillation(sharper);
    const Rational scale(1, 10);
    const auto half_degree = [&](const Rational& mass) {
        return theory::worst_case_degree(scale, mass).convert_to<int>() / 2;
    };
    const auto masses = powers_of_a_tenth("f", {1, 2, 3, 4, 5, 6});
    sharper.for_all(
        "at ε = 0.1 a polynomial of the sharp degree detects the mass", masses,
        [&](const Rational& mass) { return is_detected(scale * scale, half_degree(mass), mass); });
    sharper.for_all("a pair of measures hides it from one degree less", masses, [&](const Rational& mass) {
        return is_hidden(scale * scale, half_degree(mass) - 1, mass);
    });
    sharper.encloses("hidden mass at ε = 0.1, N = 20", theory::hidden_mass(scale, 20),
                     theory::exact_hidden_mass(scale * scale, 20));

    check.headline("≥ " + numerics::decimal(theory::paper_bound(scale, numerics::power_of_ten(-6)), 3),
                   std::to_string(2 * half_degree(numerics::power_of_ten(-6))));
}

void law_coarse(const Checks& check, const Printed& /*paper*/, const Settings& /*settings*/) {
    for (const auto& [scale, mass] : {std::pair{Rational(999, 1000), Rational(1, 500)},
                                      std::pair{Rational(99, 100), numerics::power_of_ten(-6)}}) {
        const int degree = theory::worst_case_degree(scale, mass).convert_to<int>();
        const Interval bound = theory::paper_bound(scale, mass);
        check.as(Role::counterexample)
            .that(fmt::format("at ε = {}, f = {} a polynomial below the bound detects the mass",
                              numerics::exact_text(scale), numerics::exact_text(mass)),
                  is_detected(scale * scale, degree / 2, mass) && less(degree, bound),
                  fmt::format("{} against {}", degree, numerics::decimal(bound, 3)));
        check.headline("≥ " + numerics::decimal(bound, 3), std::to_string(degree));
    }
    check.as(Role::repairs)
        .for_all("the worst-case degree exceeds log(1/f)/artanh ε",
                 each_of<Rational>("ε", {{1, 10}, {9, 10}, {99, 100}, {999'999, 1'000'000}}) *
                     powers_of_a_tenth("f", {1, 3, 6, 100}),
                 [](const Rational& scale, const Rational& mass) {
                     return less(log(enclose(1 / mass)) / atanh(enclose(scale)),
                                 theory::worst_case_degree(scale, mass));
                 });
}

void law_anywhere(const Checks& check, const Printed& /*paper*/, const Settings& /*settings*/) {
    const Rational scale(1, 100);
    const Rational mass(1, 1000);
    const int at_end = theory::sharp_degree(scale, mass, {.place = 1}).degree.value().convert_to<int>();
    const Interval demanded = theory::paper_bound(scale, mass);
    const Checks counter = check.as(Role::counterexample);

    counter.that("at x₀ = 1, ε = 0.01, f = 0.001 a polynomial of this degree detects the mass",
                 is_detected(scale / 2, at_end, mass), std::to_string(at_end));
    counter.that("the law demands more", less(at_end, demanded), check.show(demanded));

    const Checks repair = check.as(Role::repairs);
    repair.that("a pair of measures hides it from one degree less", is_hidden(scale / 2, at_end - 1, mass));
    repair.for_all(
        "at least 3ε from an end, the degree is within 5% and 2 of √(1 − x₀²)·log(4/f)/ε",
        each_of<Rational>("ε", {{1, 25}, {1, 10}}) * powers_of_a_tenth("f", {2, 6}) *
            each_of<Rational>("share of that range", {{1, 4}, {3, 4}, 1}),
        [](const Rational& epsilon, const Rational& f, const Rational& share) {
            const Rational place = share * (1 - 3 * epsilon);
            const Interval law = sqrt(enclose(1 - place * place)) * log(enclose(4 / f)) / enclose(epsilon);
            return less(
                abs(enclose(Rational(theory::sharp_degree(epsilon, f, {place}).degree.value())) - law),
                law / 20 + 2);
        });
    check.headline("≥ " + numerics::decimal(demanded, 4), std::to_string(at_end));
}

void law_count(const Checks& check, const Printed& /*paper*/, const Settings& /*settings*/) {
    const Checks gap = check.as(Role::shows_gap);
    for (const int b : {1000, 2000}) {
        const theory::Shells shells = theory::gauss_shells(theory::UniformBall{2}, b);
        const theory::ShellSpacing spacing = theory::spacing_of(shells);
        // The largest scale and mass give the smallest bound.
        const Rational scale = numerics::to_rational(numerics::upper_end(spacing.widest_gap)) / 2;
        const Rational mass = numerics::to_rational(numerics::upper_end(spacing.heaviest_weight));
        check.that(fmt::format("{} Gauss shells have ε < 1/b and f < 2/b", b),
                   less(spacing.widest_gap * b / 2, 1) && less(spacing.heaviest_weight * b, 2));
        const Interval bound = theory::paper_bound(scale, mass);

        gap.that("they part from the disk by degree 4b, below the law's bound for their ε and f",
                 theory::is_parted_by_squared_nodes(shells) && less(4 * b, bound),
                 fmt::format("{} against {}", 4 * b, numerics::decimal(bound, 5)));
    }
    check.headline("N ≳ b·log b", "N = 4b");
}

void law_annulus(const Checks& check, const Printed& paper, const Settings& /*settings*/) {
    const Rational scale(3, 10);
    const Rational mass(1, 10);
    const Interval bound = theory::paper_bound(scale, mass);
    check.rounds_to("the bound at ε = 0.3, f = 0.1", bound, paper["bound"]);
    const auto parting = theory::annulus_separating_degree();
    check.that("order 4 meets the bound, yet the annulus parts from the disk only later",
               less(bound, 4) && less(4, parting), check.show(parting.value()));
    const auto worst = theory::sharp_degree(scale, mass, {}).degree;
    check.that("the worst case at that ε and f is higher still", less(parting, worst), worst.value().str());
}

} // namespace

std::vector<Claim> law_claims() {
    return {
        {.id = "law.centre",
         .section = "3",
         .statement = "Telling a mass f at a fine scale, ε ≤ 0.9575, from none takes polynomial tests of "
                      "degree N ≥ log(1/f)/(2ε).",
         .method = "For a point mass at the centre, the worst-case degree is fixed from above by a test "
                   "polynomial and from below by two measures with equal moments. For every degree these "
                   "exist by equioscillation and Lagrange's interpolation formula. The one-line values are "
                   "for ε = 0.1, f = 1e-6.",
         .correction = "For a point mass the worst-case degree is exactly 2⌊arcosh(1/√f)/artanh ε⌋ + 2. For "
                       "small ε that is about log(4/f)/ε, twice the bound.",
         .run = law_centre},
        {.id = "law.coarse",
         .section = "3",
         .statement = "The bound N ≥ log(1/f)/(2ε) holds at every scale ε < 1.",
         .method = "Near ε = 1, the extremal polynomial of a lower degree is shown in rationals to detect a "
                   "point mass f.",
         .correction = "It can fail for ε > 0.9575. What holds at every scale is N > log(1/f)/artanh ε.",
         .run = law_coarse},
        {.id = "law.anywhere",
         .section = "3",
         .statement = "The same bound applies to any feature of scale ε and mass f, wherever it lies in the "
                      "domain.",
         .method = "At an end of [−1, 1] the problem has a closed form, checked by both certificates. In "
                   "between, an exchange solver encloses the contrast from both sides.",
         .correction = "At an end the degree is ⌊arcosh(1/√f)/artanh √(ε/2)⌋ + 1, of order 1/√ε. For ε ≤ "
                       "0.1, at an x₀ that is 3ε or more from an end, it is about √(1 − x₀²)·log(4/f)/ε.",
         .run = law_anywhere},
        {.id = "law.count",
         .section = "3",
         .statement = "Since b features force ε, f ≲ 1/b, the law gives N ≳ b·log b, sharper than Theorem "
                      "1.",
         .method = "Gauss shells in the plane, with ε half their widest gap and f their largest weight. The "
                   "square of their node polynomial, of degree 4b, is summed over the computed nodes, and "
                   "falls short of its mean on the disk.",
         .correction = "The law bounds the worst pair, not each pair. The Gauss shells have ε, f ≲ 1/b and "
                       "still part from the ball at degree 4b.",
         .run = law_count},
        {.id = "law.annulus",
         .section = "5",
         .statement = "For the annulus, with ε ≈ 0.3 and f ≈ 0.1, the bound is just under 4, and order 4 "
                      "fails: the law never certifies that an order suffices.",
         .method = "The bound is enclosed, and compared with the pair's separating degree and the "
                   "worst-case degree.",
         .run = law_annulus},
    };
}

} // namespace scalelaw::proofs_check
