#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/interval.hpp"
#include "proofs_check/claims/certificates.hpp"
#include "proofs_check/claims/topics.hpp"
#include "theory/contrast/anywhere.hpp"
#include "theory/contrast/curve.hpp"
#include "theory/contrast/exact_pair.hpp"
#include "theory/contrast/extremal.hpp"
#include "theory/contrast/law.hpp"
#include "theory/radial/radial_law.hpp"

#include <numeric>

namespace scalelaw::proofs_check {

namespace {

const Rational& tenth() {
    static const Rational scale(1, 10);
    return scale;
}

theory::Site on_sphere(const Rational& width = 0) {
    return {.width = width, .domain = {theory::Domain::Shape::sphere}};
}

int degree_at(const Rational& scale, const Rational& mass, const theory::Site& site) {
    return theory::sharp_degree(scale, mass, site).degree.value().convert_to<int>();
}

/// Both certificates of the worst-case degree.
Truth is_sharp(const Rational& scale, const Rational& mass, const theory::Site& site) {
    const theory::Reduction reduction(site);
    const int m = degree_at(scale, mass, site) / reduction.degree();
    return is_detected(reduction.at_distance(scale), m, mass) &&
           is_hidden(reduction.at_distance(scale), m - 1, mass);
}

void law_wide(const Checks& check, const Printed& /*paper*/, const Settings& /*settings*/) {
    const auto widths = each_of<Rational>("w/ε", {0, {1, 2}, {9, 10}});
    check.for_all(
        "the worst-case degree exceeds log(1/f)/(2ε)",
        each_of<Rational>("ε", {{1, 100}, {1, 10}, {9, 10}}) * powers_of_a_tenth("f", {1, 6, 100}) * widths,
        [](const Rational& scale, const Rational& mass, const Rational& share) {
            return less(theory::paper_bound(scale, mass), degree_at(scale, mass, {.width = share * scale}));
        });
    const Checks sharper = check.as(Role::sharpens);
    const Rational mass(1, 1000);
    sharper.for_all("at ε = 0.1, f = 0.001, a polynomial of the sharp degree detects the feature, and a pair "
                    "hides it from one less",
                    widths,
                    [&](const Rational& share) { return is_sharp(tenth(), mass, {.width = share / 10}); });
    const theory::Site ring{.width = Rational(9, 100)};
    const int for_a_point = degree_at(tenth(), mass, {});
    sharper.that("the degree for that point mass misses a ring at 0.9ε of 90 times the mass",
                 is_hidden(theory::Reduction(ring).at_distance(tenth()), for_a_point / 2, 90 * mass),
                 numerics::decimal(theory::hidden_mass_at(tenth(), for_a_point, ring).value, 3));
    check.headline("≥ " + numerics::decimal(theory::paper_bound(tenth(), mass), 3),
                   fmt::format("{} to {}", for_a_point, degree_at(tenth(), mass, ring)));
}

/// Each atom is spread over the points of the unit sphere in R^dimension whose first coordinate is 1 - 2u.
numerics::Moments on_latitudes(const std::vector<theory::ExactAtom>& atoms, int dimension) {
    return {dimension, [=](const numerics::Exponents& exponents) {
                const numerics::Exponents across(exponents.begin() + 1, exponents.end());
                Rational sum = 0;
                for (const auto& [u, weight] : atoms) {
                    sum += weight * numerics::power(1 - 2 * u, exponents[0]) *
                           numerics::power(4 * u * (1 - u), std::reduce(across.begin(), across.end()) / 2);
                }
                return sum * theory::sphere_moment(across);
            }};
}

void law_sphere(const Checks& check, const Printed& /*paper*/, const Settings& /*settings*/) {
    check.for_all("the worst-case degree exceeds log(1/f)/(2ε)",
                  each_of<Rational>("ε", {{1, 100}, {1, 10}, {1, 2}, {99, 100}}) *
                      powers_of_a_tenth("f", {1, 6, 100}),
                  [](const Rational& scale, const Rational& mass) {
                      return less(theory::paper_bound(scale, mass), degree_at(scale, mass, on_sphere()));
                  });
    check.for_all("at f = 0.001 a polynomial of the sharp degree detects the feature, and a pair hides it "
                  "from one less",
                  each_of<Rational>("ε", {{1, 5}, {1, 2}}) * each_of<Rational>("w", {0, {1, 10}}),
                  [](const Rational& scale, const Rational& width) {
                      return is_sharp(scale, Rational(1, 1000), on_sphere(width));
                  });
    check.for_all(
        "spread over latitudes, such a pair has every mixed moment alike through N, and not the next",
        from_to("d", 2, 5) * each_of("N", {3, 6}), [](int dimension, int degree) {
            const theory::ExactPair pair = theory::exact_pair(Rational(1, 16), degree);
            return equal(numerics::separating_degree(on_latitudes(pair.with_feature, dimension),
                                                     on_latitudes(pair.without_feature, dimension),
                                                     degree + 1)
                             .value_or(0),
                         degree + 1);
        });
    check.headline("open", std::to_string(degree_at(tenth(), numerics::power_of_ten(-6), on_sphere())));
}

void law_manifold(const Checks& check, const Printed& /*paper*/, const Settings& /*settings*/) {
    const Rational mass = numerics::power_of_ten(-6);
    const theory::WavyCircle curve{Rational(1, 1000), 12};
    const Rational s = theory::gap_on(curve, tenth());
    const int in_cosine = theory::least_detecting_power(s, mass).convert_to<int>();
    const numerics::Polynomial test =
        numerics::compose(theory::extremal_polynomial(s, in_cosine), {Rational(1, 2), Rational(-1, 2)});
    const theory::CurvePolynomial folded = theory::folded_onto(curve, test);
    const Interval demanded = theory::paper_bound(tenth(), mass);
    const Checks counter = check.as(Role::counterexample);
    counter.that("a polynomial in cos θ of this degree detects f = 1e-6 at ε = 0.1",
                 is_detected(s, in_cosine, mass), std::to_string(in_cosine));
    counter.that("on the curve it equals a polynomial in x and z", equal(folded.on(curve), test),
                 "with coefficients up to " + numerics::decimal(folded.largest_coefficient(), 2));
    counter.that("whose degree is below the law's bound", less(folded.degree(), demanded),
                 fmt::format("{} against {}", folded.degree(), numerics::decimal(demanded, 3)));
    check.as(Role::repairs)
        .for_all("on any set within R of the place, the central degree at ε/R detects f = 0.001",
                 each_of<Rational>("R", {1, 2, {5, 2}}), [](const Rational& radius) {
                     const Rational scale = Rational(1, 4) / radius;
                     return is_detected(scale * scale, degree_at(scale, Rational(1, 1000), {}) / 2,
                                        Rational(1, 1000));
                 });
    check.headline("≥ " + numerics::decimal(demanded, 3), std::to_string(folded.degree()));
}

} // namespace

std::vector<Claim> domain_claims() {
    return {
        {.id = "law.wide",
         .section = "3",
         .statement = "The bound N ≥ log(1/f)/(2ε) holds for a fine feature that is not a point, such as a "
                      "ring or a disk.",
         .method = "The mass may lie anywhere within w < ε of the centre. In u = (|x|² − w²)/(1 − w²) the "
                   "problem is that of a point, and both certificates are checked in rationals. The one-line "
                   "values are for ε = 0.1, f = 0.001, and w = 0 to 0.09.",
         .correction = "The worst case puts the mass at distance w, and has the degree of a point mass at "
                       "the scale √((ε² − w²)/(1 − w²)). That grows without bound as w nears ε.",
         .run = law_wide},
        {.id = "law.sphere",
         .section = "3",
         .statement = "The law extends to the unit sphere, where normalised embeddings lie. The paper leaves "
                      "this open.",
         .method =
             "On the sphere u = |x − x₀|²/4 has degree 1, so in every dimension the worst-case degree is "
             "⌊arcosh(1/√f)/artanh s⌋ + 1, with s = √((ε² − w²)/(4 − w²)). Both certificates and the mixed "
             "moments are checked in rationals. The one-line value is for a point mass 1e-6 at ε = 0.1.",
         .run = law_sphere},
        {.id = "law.manifold",
         .section = "3",
         .statement = "Conjecture: the law extends to arbitrary curved manifolds.",
         .method = "On the curve (cos θ, sin θ, 0.001·cos 12θ), a test polynomial in cos θ is expanded in "
                   "powers of the third coordinate, in rationals.",
         .correction =
             "The lower bound fails on a smooth curve in three dimensions. The coefficients of the test are "
             "huge, so this is about exact moments and not about samples. The upper bound holds on any set: "
             "within R of the place, the degree of the central law at ε/R is enough.",
         .run = law_manifold}};
}

} // namespace scalelaw::proofs_check
