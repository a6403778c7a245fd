#include "numerics/numbers/interval.hpp"
#include "numerics/numbers/precision.hpp"
#include "numerics/quadrature/gauss_rule.hpp"
#include "tests/support/catch.hpp"
#include "theory/contrast/anywhere.hpp"
#include "theory/contrast/exchange.hpp"
#include "theory/contrast/law.hpp"

#include <random>

namespace scalelaw::tests {

using namespace theory;

namespace {

std::vector<Interval> atom_moments(const std::vector<Atom>& atoms, int order) {
    numerics::GaussRule rule;
    for (const Atom& atom : atoms) {
        rule.nodes.push_back(atom.position);
        rule.weights.push_back(atom.weight);
    }
    return rule.moments(order);
}

/// Checks both certificates from their definitions, the polynomial on a grid.
void check_witness(const Rational& scale, const Rational& mass, const Rational& place,
                   const Rational& width = 0) {
    using numerics::enclose;
    CAPTURE(scale, mass, place, width);
    const numerics::WorkingPrecision precision(40);
    const SharpDegree sharp = sharp_degree(scale, mass, {place, width}, true);
    const auto& [test, pair] = *sharp.witness;
    CHECK(test.roots.size() <= sharp.degree.value());
    CHECK(pair.degree + 1 == sharp.degree.value());
    CHECK(numerics::certainly_less(2 * test.bound / (1 + test.bound), enclose(mass)));
    CHECK(numerics::certainly_less(enclose(mass), pair.with_feature[0].weight * pair.feature_atoms));
    CHECK_FALSE(
        numerics::certainly_less(enclose(width), abs(pair.with_feature[0].position - enclose(place))));
    CHECK(std::ranges::equal(atom_moments(pair.with_feature, pair.degree),
                             atom_moments(pair.without_feature, pair.degree), numerics::overlaps));
    CHECK(std::ranges::none_of(pair.without_feature, [&](const Atom& atom) {
        return !numerics::certainly_positive(atom.weight) ||
               numerics::certainly_less(1, abs(atom.position)) ||
               numerics::certainly_less(abs(atom.position - enclose(place)), enclose(scale));
    }));
    bool bounded = true;
    for (Rational x = -1; x <= 1; x += Rational(1, 50)) {
        Interval value = 1;
        for (const Interval& root : test.roots) {
            value *= (enclose(x) - root) / (test.anchor - root);
        }
        bounded = bounded &&
                  (abs(x - place) > width || !numerics::certainly_less(value, Interval(1 - 1e-9))) &&
                  (abs(x - place) < scale ? numerics::certainly_positive(value)
                                          : !numerics::certainly_less(test.bound, abs(value)));
    }
    CHECK(bounded);
}

} // namespace

TEST_CASE("the pair at scale 1/2 and degree 4 is the one worked by hand", "[contrast]") {
    const HidingPair pair = optimal_pair({1, 2}, {}, 4);
    REQUIRE(pair.with_feature.size() == 3);
    CHECK(numerics::contains(pair.with_feature[0].weight, {9, 25}));
    CHECK(numerics::contains(numerics::power(pair.with_feature[1].position, 2), {5, 8}));
    CHECK(numerics::contains(pair.without_feature[0].weight, {1, 10}));
    CHECK(numerics::contains(pair.without_feature[1].weight, {2, 5}));
}

TEST_CASE("witnesses hold at random places", "[contrast]") {
    std::mt19937 random(5);
    for (int trial = 0; trial < 40; ++trial) {
        check_witness({2 + random() % 15, 20}, {1, 3 + 2 * (random() % 5000)},
                      {static_cast<int>(random() % 41) - 20, 20});
    }
}

TEST_CASE("witnesses hold where one side is a point or nearly so", "[contrast]") {
    for (const int decades : {1, 6, 30}) {
        for (const Rational& room : {Rational(0), Rational(1, 1000), Rational(1, 1'000'000)}) {
            check_witness({1, 5}, numerics::power(Rational(1, 10), decades), Rational(4, 5) - room);
            check_witness({1, 5}, numerics::power(Rational(1, 10), decades), room - Rational(4, 5));
        }
    }
    // 1 - 0.07 in doubles
    check_witness({7, 100}, numerics::power_of_ten(-6), Rational(93, 100) - numerics::power_of_ten(-16));
}

TEST_CASE("the exchange encloses known contrasts tightly", "[contrast]") {
    for (const int degree : {2, 7, 150}) {
        const Interval contrast = solve_exchange({1, 10}, {}, degree).contrast;
        CHECK(numerics::contains(contrast, exact_contrast({1, 100}, degree)));
        CHECK(numerics::is_tight(contrast, 9));
    }
    // With the sides [-1, -1/10] and [1/2, 1], the best quadratic is 1 - 2(x + 1/10)(x - 1/2)/(27/20).
    CHECK(numerics::contains(solve_exchange({3, 10}, {{1, 5}}, 2).contrast, {17, 15}));
}

TEST_CASE("the exchange refuses what it cannot decide or afford", "[contrast]") {
    CHECK_THROWS_WITH(sharp_degree({3, 10}, {15, 16}, {{1, 5}}), mentions("too close to the threshold"));
    CHECK_THROWS_WITH(sharp_degree({1, 1'000'000}, {1, 1000}, {{1, 5}}), mentions("limited to 10000"));
    CHECK_THROWS_WITH(sharp_degree({1, 1000}, {1, 1000}, {}, true), mentions("limited to 2000"));
}

TEST_CASE("witnesses of wide features hold at random places", "[contrast]") {
    std::mt19937 random(6);
    for (int trial = 0; trial < 40; ++trial) {
        const Rational scale(2 + random() % 15, 20);
        check_witness(scale, {1, 3 + 2 * (random() % 5000)},
                      {trial % 5 == 0 ? 0 : static_cast<int>(random() % 41) - 20, 20},
                      scale * (1 + random() % 9) / 10);
    }
}

TEST_CASE("any two of scale, mass and degree give the third", "[contrast]") {
    const numerics::WorkingPrecision precision(40);
    std::mt19937 random(7);
    for (int trial = 0; trial < 60; ++trial) {
        const auto shape = static_cast<Domain::Shape>(trial % 2 == 0 ? 0 : random() % 3);
        const Site site{trial % 2 == 0 ? Rational(random() % 21, 20) : 0,
                        Rational(random() % 3, 50),
                        {shape, trial % 2 == 0 ? 1 : 3}};
        const Rational mass(1, 5 + random() % 10'000);
        const long degree = 24 + static_cast<long>(random() % 60);
        CAPTURE(trial, site.place, site.width, mass, degree);
        const Interval finest = finest_scale(mass, degree, site).value;
        CHECK(numerics::is_tight(finest, 6));
        const Rational above =
            numerics::to_rational(numerics::upper_end(finest)) * Rational(100'001, 100'000);
        const Rational below = numerics::to_rational(numerics::lower_end(finest)) * Rational(99'999, 100'000);
        CHECK(sharp_degree(above, mass, site).degree.value() <= degree);
        CHECK(sharp_degree(below, mass, site).degree.value() > degree);
        CHECK(numerics::less(hidden_mass_at(above, degree, site).value, mass).proved());
        CHECK(numerics::less(mass, hidden_mass_at(below, degree, site).value).proved());
    }
}

} // namespace scalelaw::tests
