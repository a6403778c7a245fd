#include "proofs_check/claims/topics.hpp"

#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/interval.hpp"
#include "theory/legendre/resolution.hpp"
#include "theory/margin/punctured_disk.hpp"
#include "theory/radial/products.hpp"

#include <boost/range/irange.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace scalelaw::proofs_check {
namespace {

using numerics::enclose;

const Rational& moved_mass() {
    static const Rational mass(3, 25);
    return mass;
}

numerics::Moments plane_with(const theory::RadialMoments& radius) {
    return theory::plane_with_feature(theory::radial_measure(2, radius), 3, moved_mass());
}

Interval ring_disk_discrepancy(const Rational& scale) {
    return theory::relative_discrepancy(plane_with(theory::shell_radius(scale * scale)),
                                        plane_with(theory::ball_radius(2, scale * scale)), 10,
                                        Rational(7, 2));
}

/// For p = x^a·y^b with a + b <= 5, the two terms of the expansion at (3, 0) are the whole of it.
Truth follows_laplacian_law(const Rational& scale, int degree) {
    const auto derivative = [](int exponent, int order, const Rational& at) {
        Rational value = order > exponent ? 0 : numerics::power(at, exponent - order);
        for (int k = 0; k < order; ++k) {
            value *= exponent - k;
        }
        return value;
    };
    const Rational square = scale * scale;
    return for_every(numerics::monomials(2, degree), [&](const numerics::Exponents& p) {
        const auto partial = [&](int i, int j) { return derivative(p[0], i, 3) * derivative(p[1], j, 0); };
        const Rational law = square * (partial(2, 0) + partial(0, 2)) / 8 +
                             square * square * (partial(4, 0) + 2 * partial(2, 2) + partial(0, 4)) / 96;
        return equal(plane_with(theory::shell_radius(square)).of(p) -
                         plane_with(theory::ball_radius(2, square)).of(p),
                     moved_mass() * law);
    });
}

void scale_discrepancy(const Checks& check, const Printed& paper, const Settings& /*settings*/) {
    const Rational coarse(1, 2);
    const Rational fine(3, 100);
    check.rounds_to("at ε = 0.03", ring_disk_discrepancy(fine), paper["fine"]);
    const Interval ours = ring_disk_discrepancy(coarse);
    check.corrects(paper, "coarse", ours);
    const PrintedNumber& printed = paper["coarse"];
    if (printed.is_rounding_of(ours).proved()) {
        check.rounds_to("at ε = 0.5", ours, printed);
    } else {
        // The paper's value comes from a sample, which can explain a miss of this size but not a larger one.
        check.as(Role::shows_gap)
            .that("at ε = 0.5 the value is not reproduced, though it is within a fifth of ours",
                  less(5 * abs(ours - enclose(printed.value)), ours), check.show(ours), printed);
        check.headline(printed.text, numerics::decimal(ours, 2));
    }
    check.for_all("the difference is f·(ε²·Δp/8 + ε⁴·Δ²p/96 + …) for every monomial p",
                  each_of("ε", {coarse, fine}) * from_to("degree", 0, 5), follows_laplacian_law);

    const Interval implied =
        log(enclose(paper["coarse"].value) / enclose(paper["fine"].value)) / log(enclose(coarse / fine));
    check.that("the printed pair gives that exponent 2, within 0.1", less(10 * abs(implied - 2), 1),
               check.show(implied));
}

void scale_escape(const Checks& claim, const Printed& /*paper*/, const Settings& /*settings*/) {
    claim.as(Role::shows_gap)
        .for_all("the paper's ring and disk differ at degree 2, by f·ε²/4 in E y²",
                 powers_of_a_tenth("ε", {1, 3, 9}), [](const Rational& scale) {
                     const Rational square = scale * scale;
                     return equal(plane_with(theory::shell_radius(square)).of({0, 2}) -
                                      plane_with(theory::ball_radius(2, square)).of({0, 2}),
                                  moved_mass() * square / 4);
                 });
    const Checks check = claim.as(Role::repairs);
    const auto laws =
        each_of("N", {3, 5, 11, 21, 41}).with([](int n) { return theory::punctured_disk(n / 2); });
    check.for_all("a law with one hole of radius 1/(N + 1) has the disk's moments through N", laws,
                  [](int n, const theory::PuncturedDisk& law) {
                      return for_every(boost::irange(n / 2 + 1), [&](int k) {
                          return equal(law.radius(k), theory::ball_radius(2)(k));
                      });
                  });
    check.for_all("its density is nowhere negative", laws,
                  [](int, const theory::PuncturedDisk& law) { return law.positive; });
    check.headline("no bound in b", "no bound in b");
}

/// Whether rational arithmetic confirms that the default threshold is first passed at this degree.
Truth exactly_first_past_threshold(const theory::Features& features, int degree) {
    const Rational level = numerics::power(theory::ResolutionThreshold{}.level, 2);
    const auto squared_norm = [&](int n) {
        return exact_squared_norm(features, theory::FeatureShape::ring_minus_disk, n);
    };
    return at_most(squared_norm(degree - 2), level) && less(level, squared_norm(degree));
}

std::string listed(const std::vector<int>& degrees) {
    return fmt::format("{}", fmt::join(degrees, ", "));
}

void legendre_fit(const Checks& check, const Printed& paper, const Settings& /*settings*/) {
    const theory::ResolutionCurve curve = theory::resolution_curve(theory::paper_resolution_scales());
    check.rounds_to("exponent", curve.fit.exponent, paper["exponent"]);
    check.rounds_to("prefactor", curve.fit.prefactor, paper["prefactor"]);
    check.rounds_to("size of the correlation", abs(curve.fit.correlation), paper["correlation"]);
    const Truth confirmed = for_every(boost::irange(curve.scales.size()), [&](std::size_t i) {
        return exactly_first_past_threshold(theory::feature_at_origin(curve.scales[i]), curve.degrees[i]);
    });
    check.that("the degrees, confirmed in rational arithmetic", confirmed, listed(curve.degrees));
    const Interval largest_residual = abs(std::ranges::max(curve.fit.residuals, {}, numerics::magnitude));
    // Rounding up to an even degree can double the smallest ones.
    check.that("the largest residual in log N is below log 2", less(largest_residual, log(Interval(2))),
               check.show(largest_residual));
}

/// Whether each degree is the first even one past prefactor·scale^exponent, give or take one step.
Truth follows_power_law(const theory::ResolutionCurve& curve, const Rational& prefactor,
                        const Rational& exponent) {
    return for_every(boost::irange(curve.scales.size()), [&](std::size_t i) {
        const Interval law = enclose(prefactor) * exp(enclose(exponent) * log(enclose(curve.scales[i])));
        return less(abs(curve.degrees[i] - law), 2);
    });
}

void legendre_exponent(const Checks& check, const Printed& paper, const Settings& /*settings*/) {
    const theory::ResolutionCurve fixed = theory::resolution_curve(theory::fine_resolution_scales());
    const Checks actual = check.as(Role::reinterprets);
    actual.that(
        "with the fixed threshold N is within 2 of 1.65·ε^(−2/3), at ε = 0.01, 0.005, 0.002, 0.001, 0.0001",
        follows_power_law(fixed, Rational(33, 20), Rational(-2, 3)), listed(fixed.degrees));
    actual.that("the exponent fitted there is nearer 2/3 than 1", less(-fixed.fit.exponent * 6, 5),
                check.show(-fixed.fit.exponent));
    const theory::ResolutionCurve relative =
        theory::resolution_curve(theory::relative_resolution_scales(), {.relative = true});
    const Checks repair = check.as(Role::repairs);
    repair.that("with the threshold relative to the disk's norm N is within 2 of 1/ε, at ε = 0.1, 0.05, "
                "0.02, 0.01, 0.005",
                follows_power_law(relative, 1, -1), listed(relative.degrees));
    // Rounding alone would let 2/3 pass for a printed 1.
    const PrintedNumber& printed = paper["exponent"];
    const Interval exponent = -relative.fit.exponent;
    repair.that("the exponent fitted there is the printed one, to within 0.05",
                printed.is_rounding_of(exponent) && less(20 * abs(exponent - enclose(printed.value)), 1),
                check.show(exponent), printed);
    if (const auto revised = paper.of_correction.find("exponent"); revised != paper.of_correction.end()) {
        const auto limit = numerics::estimated(Rational(2, 3));
        check.that("exponent to within 0.05, as corrected",
                   revised->second.is_rounding_of(limit) &&
                       less(20 * abs(revised->second.value - limit.value()), 1),
                   "2/3", revised->second);
    }
    check.headline(paper["exponent"].text, check.show(-fixed.fit.exponent));
}

void legendre_count(const Checks& check, const Printed& paper, const Settings& /*settings*/) {
    const auto degrees_at = [&](const Rational& scale) {
        std::vector<int> degrees;
        const Truth confirmed = for_every(std::array{1, 4, 9, 16}, [&](int count) {
            const theory::Features features = theory::features_on_grid(scale, count);
            degrees.push_back(theory::resolved_degree(features).degree.value());
            return exactly_first_past_threshold(features, degrees.back());
        });
        check.that(fmt::format("degrees for b = 1, 4, 9, 16 at ε = {}, confirmed in rational arithmetic",
                               numerics::exact_text(scale)),
                   confirmed, listed(degrees));
        return degrees;
    };
    const std::vector<int> degrees = degrees_at(Rational(1, 10));
    check.rounds_to("exponent between b = 1 and b = 16",
                    log(Interval(degrees.back()) / degrees.front()) / log(Interval(16)), paper["exponent"]);
    check.rounds_to("degree for b = 1", Rational(degrees.front()), paper["degree_one"]);
    check.rounds_to("degree for b = 16", Rational(degrees.back()), paper["degree_sixteen"]);
    degrees_at(Rational(1, 20));
}

} // namespace

std::vector<Claim> resolution_claims() {
    return {
        {.id = "scale.discrepancy",
         .section = "3",
         .statement = "The moments of a ring and of a disk of radius ε and mass 0.12 come together as ε "
                      "goes from 0.5 to 0.03, by the printed amounts.",
         .method = "A standard normal plane with that mass moved to (3, 0); ‖Δm‖/‖m‖ over exact moments of "
                   "degree 1 to 10. The paper does not say how it normalised, and its values come from a "
                   "sample. Dividing coordinates by 3.5 is inferred, and is fitted to the value at 0.03.",
         .correction = "The fall like ε² is exact. With the normalisation that gives the printed 2.2e-4 at ε "
                       "= 0.03, the value at 0.5 is 6.5e-2, which is 16% above the printed one.",
         .run = scale_discrepancy,
         .corrected_numbers = {"coarse"}},
        {.id = "scale.escape",
         .section = "3",
         .statement = "A fine feature perturbs moments by only O(f·ε^k), so it escapes every fixed order, "
                      "and there is no upper bound N ≤ C·b.",
         .method = "Exact moments of the paper's ring and disk, and of a polynomial density on an annulus.",
         .correction = "A small difference is still a difference: the ring and the disk part at degree 2 for "
                       "every ε. The conclusion is true, by another pair: a disk with a hole of radius 1/(N "
                       "+ 1) can have the disk's moments through N.",
         .run = scale_escape},
        {.id = "legendre.fit",
         .section = "3",
         .statement = "The degree at which the Legendre coefficients of a ring and a disk of radius ε "
                      "diverge follows a fitted power of ε.",
         .method = "The first even N at which the difference, in the orthonormal tensor basis with i + j ≤ "
                   "N, has norm above 0.05. No sampling. The scales 0.3, 0.2, 0.15, 0.1, 0.07, 0.05 are "
                   "inferred.",
         .run = legendre_fit},
        {.id = "legendre.exponent",
         .section = "3",
         .statement = "That fit is consistent with the theoretical exponent: seeing a feature of scale ε "
                      "costs N ~ 1/ε.",
         .method = "The same protocol is carried to scales where rounding to an even degree no longer "
                   "matters, and then repeated with a relative threshold.",
         .correction = "With that fixed threshold N tends to 1.65·ε^(−2/3), as the difference grows like "
                       "ε²N³. The exponent 1 appears when the threshold is relative to the disk's own norm.",
         .run = legendre_exponent,
         .corrected_numbers = {"exponent"}},
        {.id = "legendre.count",
         .section = "3",
         .statement = "At a fixed scale, sixteen features need only about twice the degree of one.",
         .method = "Equal features on a ⌈√b⌉² grid over [−0.75, 0.75]², filled from the corner, at ε = 0.1. "
                   "The exponent is that of the two end points.",
         .run = legendre_count},
    };
}

} // namespace scalelaw::proofs_check
