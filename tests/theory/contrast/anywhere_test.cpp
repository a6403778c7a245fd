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
void check_witness(const Rational& scale, const Rational& mass, const Rational& place) {
    using numerics::enclose;
    CAPTURE(scale, mass, place);
    const numerics::WorkingPrecision precision(40);
    const SharpDegree sharp = sharp_degree(scale, mass, {place}, true);
    const auto& [test, pair] = *sharp.witness;
    CHECK(test.roots.size() <= sharp.degree.value());
    CHECK(pair.degree + 1 == sharp.degree.value());
    CHECK(numerics::certainly_less(2 * test.bound / (1 + test.bound), enclose(mass)));
    CHECK(numerics::certainly_less(enclose(mass), pair.with_feature[0].weight));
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
            value *= (enclose(x) - root) / (enclose(place) - root);
        }
        bounded = bounded && (abs(x - place) < scale ? numerics::certainly_positive(value)
                                                     : !numerics::certainly_less(test.bound, abs(value)));
    }
    CHECK(bounded);
}

} // namespace

TEST_CASE("the pair at scale 1/2 and degree 4 is the one worked by hand", "[contrast]") {
    const HidingPair pair = centre_pair({1, 2}, 1, 4);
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
}

TEST_CASE("the exchange encloses known contrasts tightly", "[contrast]") {
    for (const int degree : {2, 7, 150}) {
        const Interval contrast = solve_exchange({1, 10}, 0, degree).contrast;
        CHECK(numerics::contains(contrast, exact_contrast({1, 100}, degree)));
        CHECK(numerics::is_tight(contrast, 9));
    }
    // With the sides [-1, -1/10] and [1/2, 1], the best quadratic is 1 - 2(x + 1/10)(x - 1/2)/(27/20).
    CHECK(numerics::contains(solve_exchange({3, 10}, {1, 5}, 2).contrast, {17, 15}));
}

TEST_CASE("the exchange refuses what it cannot decide or afford", "[contrast]") {
    CHECK_THROWS_WITH(sharp_degree({3, 10}, {15, 16}, {{1, 5}}), mentions("too close to the threshold"));
    CHECK_THROWS_WITH(sharp_degree({1, 1'000'000}, {1, 1000}, {{1, 5}}), mentions("limited to 10000"));
    CHECK_THROWS_WITH(sharp_degree({1, 1000}, {1, 1000}, {}, true), mentions("limited to 2000"));
}

} // namespace scalelaw::tests
