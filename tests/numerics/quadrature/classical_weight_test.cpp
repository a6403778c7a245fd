#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/interval.hpp"
#include "numerics/numbers/parse.hpp"
#include "numerics/numbers/precision.hpp"
#include "numerics/parallel/parallel.hpp"
#include "numerics/quadrature/classical_weight.hpp"
#include "tests/support/arb.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

#include <fstream>
#include <map>
#include <random>

namespace scalelaw::tests {
namespace {

using namespace numerics;

const ClassicalWeight legendre_weight{0, Rational(0)};

bool rule_is_tight(const GaussRule& rule, int digits) {
    const auto tight = [&](const Interval& x) { return is_tight(x, digits); };
    return std::ranges::all_of(rule.nodes, tight) && std::ranges::all_of(rule.weights, tight);
}

bool rules_overlap(const GaussRule& first, const GaussRule& second) {
    return std::ranges::equal(first.nodes, second.nodes, overlaps) &&
           std::ranges::equal(first.weights, second.weights, overlaps);
}

/// Against the moments of the beta or gamma law, in closed form.
bool integrates_powers(const GaussRule& rule, const ClassicalWeight& weight, int order) {
    Rational moment = 1;
    int k = 0;
    for (const Interval& sum : rule.moments(order)) {
        if (!contains(sum, moment)) {
            return false;
        }
        moment *= (weight.a + 1 + k) / (weight.b ? weight.a + *weight.b + 2 + k : Rational(1));
        ++k;
    }
    return true;
}

} // namespace

TEST_CASE("Legendre rules overlap Arb's, and are tight", "[gauss]") {
    const auto [count, digits] =
        GENERATE(table<int, int>({{1, 30}, {2, 30}, {7, 5}, {64, 300}, {333, 100}, {3000, 40}}));
    CAPTURE(count, digits);
    const WorkingPrecision precision(digits);
    const GaussRule rule = gauss_rule(legendre_weight, count);
    CHECK(rule_is_tight(rule, digits - 2));
    const WorkingPrecision finer(digits + 20);
    for (int k = 0; k < count; k += 1 + count / 100) {
        CAPTURE(k);
        const auto [node, weight] = arb_legendre_node(count, k, digits + 20);
        CHECK(overlaps(rule.nodes[count - 1 - k], (node + 1) / 2));
        CHECK(overlaps(rule.weights[count - 1 - k], weight / 2));
    }
}

TEST_CASE("Legendre rules match the published table to 78 digits", "[gauss]") {
    const auto path = public_data("gauss_legendre_1_128.csv");
    if (!path) {
        return;
    }
    const WorkingPrecision precision(90);
    std::map<int, std::map<Rational, Rational>> published;
    std::ifstream file(*path);
    std::string line;
    std::getline(file, line);
    for (std::string count, node, weight;
         std::getline(file, count, ',') && std::getline(file, node, ',') && file >> weight;) {
        published[std::stoi(count)][parse_number(node).value().value] = parse_number(weight).value().value;
    }
    REQUIRE(published.size() == 128);
    for (const auto& entry : published) {
        const GaussRule rule = gauss_rule(legendre_weight, entry.first);
        REQUIRE(entry.second.size() == rule.nodes.size());
        Real worst = 0;
        std::size_t i = 0;
        for (const auto& [node, weight] : entry.second) {
            worst = std::max({worst, magnitude(2 * rule.nodes[i] - 1 - enclose(node)),
                              magnitude(2 * rule.weights[i] - enclose(weight))});
            ++i;
        }
        CAPTURE(entry.first);
        CHECK(to_double(worst) < 1e-78);
    }
}

TEST_CASE("random classical rules overlap the general method's and integrate powers", "[gauss]") {
    std::mt19937 random(1);
    for (int trial = 0; trial < 60; ++trial) {
        const auto exponent = [&] { return Rational(1 + random() % (trial % 3 == 0 ? 5000 : 40), 7) - 1; };
        const ClassicalWeight weight{exponent(), trial % 2 == 0 ? std::optional(exponent()) : std::nullopt};
        const int count = 1 + static_cast<int>(random() % 24);
        CAPTURE(weight.a, weight.b.value_or(-1), count);
        const WorkingPrecision precision(30);
        const GaussRule rule = gauss_rule(weight, count);
        const auto chain = stieltjes_chain<Rational>(weight, 2 * count);
        CHECK(rule_is_tight(rule, 26));
        CHECK(rules_overlap(rule, gauss_rule(chain, count)));
        CHECK(integrates_powers(rule, weight, 2 * count - 1));
        CHECK(contains(squared_norm(weight, count),
                       std::accumulate(chain.begin(), chain.end(), Rational(1), std::multiplies<>())));
    }
}

TEST_CASE("long marches stay tight and contain the rule of a higher precision", "[gauss]") {
    const ClassicalWeight weight =
        GENERATE(ClassicalWeight{Rational(1, 2), Rational(0)}, ClassicalWeight{511, Rational(512)},
                 ClassicalWeight{499'999, Rational(0)}, ClassicalWeight{Rational(-999, 1000), Rational(3)},
                 ClassicalWeight{Rational(-1, 2), std::nullopt}, ClassicalWeight{511, std::nullopt});
    const int count = GENERATE(10, 1000);
    CAPTURE(weight.a, weight.b.value_or(-1), count);
    const WorkingPrecision precision(20);
    const GaussRule rule = gauss_rule(weight, count);
    CHECK(rule_is_tight(rule, 18));
    CHECK(integrates_powers(rule, weight, 19));
    const WorkingPrecision finer(60);
    CHECK(rules_overlap(rule, gauss_rule(weight, count)));
}

TEST_CASE("exponents of -1/2 give Chebyshev's nodes", "[gauss]") {
    const WorkingPrecision precision(50);
    const GaussRule rule = gauss_rule(ClassicalWeight{Rational(-1, 2), Rational(-1, 2)}, 10);
    CHECK(rule_is_tight(rule, 48));
    for (int k = 0; k < 10; ++k) {
        CHECK(overlaps(rule.nodes[k], (1 - cos(pi_interval() * (2 * k + 1) / 20)) / 2));
        CHECK(contains(rule.weights[k], Rational(1, 10)));
    }
}

TEST_CASE("1080 Legendre nodes integrate the exponential", "[gauss]") {
    const WorkingPrecision precision(60);
    const GaussRule rule = gauss_rule(legendre_weight, 1080);
    Interval sum = 0;
    for (int k = 0; k < 1080; ++k) {
        sum += 2 * rule.weights[k] * exp(2 * rule.nodes[k] - 1);
    }
    CHECK(decimal(sum, 50) == decimal(2 * sinh(Interval(1)), 50));
}

TEST_CASE("50 digits and then 200 are right on one thread and on eight", "[gauss][threads]") {
    const int threads = GENERATE(1, 8);
    for (const int digits : {50, 200}) {
        const WorkingPrecision precision(digits + 10);
        std::vector<std::string> nodes;
        with_threads(threads, [&] {
            nodes = parallel_map(16, [&](std::size_t) {
                return decimal(gauss_rule(ClassicalWeight{1, Rational(0)}, 2).nodes[0], digits);
            });
        });
        CHECK(nodes == std::vector(16, decimal((6 - sqrt(Interval(6))) / 10, digits)));
    }
}

TEST_CASE("classical rules refuse what is out of range", "[gauss]") {
    CHECK_THROWS_WITH(gauss_rule(ClassicalWeight{-1, Rational(0)}, 3), mentions("exceed -1"));
    CHECK_THROWS_WITH(gauss_rule(legendre_weight, 0), mentions("1 to 100000"));
    CHECK_THROWS_WITH(gauss_rule(legendre_weight, 100'001), mentions("1 to 100000"));
}

} // namespace scalelaw::tests
