#include "proofs_check/claims/topics.hpp"

#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/interval.hpp"
#include "theory/contrast/anywhere.hpp"
#include "theory/contrast/extremal.hpp"
#include "theory/contrast/law.hpp"
#include "theory/radial/annulus.hpp"
#include "theory/shells/spacing.hpp"

#include <fmt/format.h>

namespace scalelaw::proofs_check {
namespace {

using numerics::certainly_less;
using numerics::enclose;

/// Both are probability measures with equal moments, and only the first comes near the place.
bool hides_mass(const theory::HidingPair& pair, const Rational& scale, const Rational& place,
                const Rational& mass) {
    const auto with = theory::atom_moments(pair.with_feature, pair.degree);
    const auto without = theory::atom_moments(pair.without_feature, pair.degree);
    const auto positive = [](const theory::Atom& atom) { return numerics::certainly_positive(atom.weight); };
    const auto not_near = [&](const theory::Atom& atom) {
        return !certainly_less(abs(atom.position - enclose(place)), enclose(scale));
    };
    const auto equal = [](const Interval& a, const Interval& b) {
        return numerics::overlaps(a, b) && numerics::magnitude(a - b) < 1e-20;
    };
    return std::ranges::equal(with, without, equal) && numerics::contains(with[0], 1) &&
           std::ranges::all_of(pair.with_feature, positive) &&
           std::ranges::all_of(pair.without_feature, positive) &&
           std::ranges::all_of(pair.without_feature, not_near) &&
           certainly_less(enclose(mass), pair.with_feature[0].weight);
}

bool paper_bound_holds(const Rational& scale, const Rational& mass) {
    return certainly_less(theory::paper_bound(scale, mass),
                          enclose(Rational(theory::worst_case_degree(scale, mass))));
}

void law_centre(const Checks& check, const Printed& /*paper*/, const Settings& /*settings*/) {
    bool holds = true;
    for (const int percent : {1, 3, 10, 30, 50, 70, 90, 95}) {
        for (const int decades : {1, 2, 3, 6, 12, 100}) {
            holds = holds && paper_bound_holds(Rational(percent, 100), numerics::power_of_ten(-decades));
        }
    }
    check.certifies("the worst-case degree exceeds log(1/f)/(2ε)", holds, "ε = 0.01..0.95, f = 1e-1..1e-100");
    const Rational widest(9575, 10'000);
    check.certifies("artanh ε < 2ε at ε = 0.9575, which gives that for every f and every smaller ε",
                    certainly_less(atanh(enclose(widest)), enclose(2 * widest)));

    const Checks sharper = check.as(Role::sharpens);
    const Rational scale(1, 10);
    std::vector<int> degrees;
    bool detected = true;
    bool hidden = true;
    for (int decades = 1; decades <= 6; ++decades) {
        const Rational mass = numerics::power_of_ten(-decades);
        const int degree = theory::worst_case_degree(scale, mass).convert_to<int>();
        const numerics::Polynomial test = theory::extremal_polynomial(scale * scale, degree / 2);
        detected =
            detected && theory::equioscillates(test, scale * scale) && 2 / (1 + test(Rational(0))) < mass;
        hidden = hidden && hides_mass(theory::centre_pair(scale, 1, degree - 1), scale, 0, mass);
        degrees.push_back(degree);
    }
    sharper.exactly("a polynomial of the sharp degree detects f = 1e-1..1e-6 at ε = 0.1", detected,
                    fmt::format("{}", fmt::join(degrees, ", ")));
    sharper.certifies("a pair of measures hides each from one degree less", hidden);
    sharper.encloses("hidden mass at ε = 0.1, N = 20", theory::hidden_mass(scale, 20),
                     theory::exact_hidden_mass(scale * scale, 20));
    const Rational nearly_all(999, 1000);
    const Integer at_nearly_all = theory::worst_case_degree(nearly_all, Rational(1, 500));
    sharper.certifies(
        "the paper's bound needs ε away from 1: at ε = 0.999, f = 0.002 it is above the degree",
        certainly_less(enclose(Rational(at_nearly_all)), theory::paper_bound(nearly_all, Rational(1, 500))),
        at_nearly_all.str());
    check.headline("≥ " + numerics::decimal(theory::paper_bound(scale, numerics::power_of_ten(-6)), 3),
                   std::to_string(degrees.back()));
}

void law_anywhere(const Checks& check, const Printed& /*paper*/, const Settings& /*settings*/) {
    const Rational scale(1, 100);
    const Rational mass(1, 1000);
    const theory::SharpDegree at_end = theory::sharp_degree(scale, mass, {.place = 1}, true);
    const Interval demanded = theory::paper_bound(scale, mass);
    const Checks counter = check.as(Role::counterexample);
    const numerics::Polynomial test = theory::extremal_polynomial(scale / 2, at_end.degree.convert_to<int>());
    counter.exactly("at x₀ = 1, ε = 0.01, f = 0.001 a polynomial of this degree detects the mass",
                    theory::equioscillates(test, scale / 2) && 2 / (1 + test(Rational(0))) < mass,
                    at_end.degree.str());
    counter.certifies("the law demands more", certainly_less(enclose(Rational(at_end.degree)), demanded),
                      check.show(demanded));

    const Checks repair = check.as(Role::repairs);
    repair.certifies("a pair of measures hides it from one degree less",
                     hides_mass(at_end.witness->pair, scale, 1, mass));
    const Rational wider(1, 25);
    for (const Rational& place : {Rational(3, 10), Rational(3, 5), Rational(9, 10)}) {
        const Integer degree = theory::sharp_degree(wider, mass, {.place = place}).degree;
        const Interval law = sqrt(enclose(1 - place * place)) * log(enclose(4 / mass)) / enclose(wider);
        repair.certifies(fmt::format("at x₀ = {}, ε = 0.04 the degree is within 5% of √(1 − x₀²)·log(4/f)/ε",
                                     numerics::exact_text(place)),
                         certainly_less(20 * abs(enclose(Rational(degree)) - law), law),
                         fmt::format("{} against {}", degree.str(), numerics::decimal(law, 4)));
    }
    check.headline("≥ " + numerics::decimal(demanded, 4), at_end.degree.str());
}

void law_count(const Checks& check, const Printed& /*paper*/, const Settings& /*settings*/) {
    const Checks gap = check.as(Role::shows_gap);
    for (const int b : {1000, 2000}) {
        const theory::Shells shells = theory::gauss_shells(theory::UniformBall{2}, b);
        const theory::ShellSpacing spacing = theory::spacing_of(shells);
        // The largest scale and mass give the smallest bound.
        const Rational scale = numerics::to_rational(numerics::upper_end(spacing.widest_gap)) / 2;
        const Rational mass = numerics::to_rational(numerics::upper_end(spacing.heaviest_weight));
        check.certifies(fmt::format("{} Gauss shells have ε < 1/b and f < 2/b", b),
                        scale * b < 1 && mass * b < 2);
        const Interval bound = theory::paper_bound(scale, mass);
        const long parting = shells.separating_degree.value_or(0);
        gap.certifies("they part from the disk at 4b, below the law's bound for their ε and f",
                      parting == 4L * b && certainly_less(parting, bound),
                      fmt::format("{} against {}", parting, numerics::decimal(bound, 5)));
    }
    check.headline("N ≳ b·log b", "N = 4b");
}

void law_annulus(const Checks& check, const Printed& paper, const Settings& /*settings*/) {
    const Rational scale(3, 10);
    const Rational mass(1, 10);
    const Interval bound = theory::paper_bound(scale, mass);
    check.rounds_to("the bound at ε = 0.3, f = 0.1", bound, paper["bound"]);
    const int parting = theory::annulus_separating_degree();
    check.certifies("order 4 meets the bound, yet the annulus parts from the disk only later",
                    certainly_less(bound, 4) && parting > 4, std::to_string(parting));
    const Integer worst = theory::worst_case_degree(scale, mass);
    check.certifies("the worst case at that ε and f is higher still", worst > parting, worst.str());
}

} // namespace

std::vector<Claim> law_claims() {
    return {
        {.id = "law.centre",
         .section = "3",
         .statement = "Telling a mass f at scale ε from none takes polynomial tests of degree N ≥ "
                      "log(1/f)/(2ε).",
         .method = "For a feature at the centre, the worst-case degree is fixed from above by a test "
                   "polynomial and from below by two measures with equal moments. The one-line values are "
                   "for ε = 0.1, f = 1e-6.",
         .correction = "The worst-case degree is exactly 2⌊arcosh(1/√f)/artanh ε⌋ + 2, about log(4/f)/ε: "
                       "twice the bound. The bound holds for ε ≤ 0.9575 and can fail nearer to 1.",
         .run = law_centre},
        {.id = "law.anywhere",
         .section = "3",
         .statement = "The same bound applies to any feature of scale ε and mass f, wherever it lies in the "
                      "domain.",
         .method = "At an end of [−1, 1] the problem has a closed form, checked by both certificates. In "
                   "between, an exchange solver encloses the contrast from both sides.",
         .correction = "At an end the degree is ⌊arcosh(1/√f)/artanh √(ε/2)⌋ + 1, of order 1/√ε. At x₀ "
                       "inside it is about √(1 − x₀²)·log(4/f)/ε.",
         .run = law_anywhere},
        {.id = "law.count",
         .section = "3",
         .statement = "Since b features force ε, f ≲ 1/b, the law gives N ≳ b·log b, sharper than Theorem "
                      "1.",
         .method = "Gauss shells in the plane, with ε half their widest gap and f their largest weight. The "
                   "square of their node polynomial, of degree 4b, has a certified positive mean on the "
                   "disk.",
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
