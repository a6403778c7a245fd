#include "numerics/numbers/interval.hpp"
#include "numerics/numbers/precision.hpp"
#include "numerics/quadrature/stieltjes_chain.hpp"
#include "tests/support/catch.hpp"

#include <random>

namespace scalelaw::tests {

using namespace numerics;

TEST_CASE("the exponential law has the chain 1, 1, 2, 2, 3", "[gauss]") {
    CHECK(chain_of_moments({2, 2, 4, 12, 48, 240}) == StieltjesChain{1, 1, 2, 2, 3});
}

TEST_CASE("random atomic laws are recovered from their moments", "[gauss]") {
    std::mt19937 random(3);
    for (int trial = 0; trial < 30; ++trial) {
        const int count = 1 + trial % 8;
        std::vector<Rational> nodes;
        std::vector<Rational> moments(2 * count + 2);
        for (int i = 0; i < count; ++i) {
            // Gaps range over many decades, and a third of the laws have an atom at 0.
            const Rational gap = power(Rational(1, 10), random() % 12) * (1 + random() % 9);
            nodes.push_back(i > 0 ? nodes.back() + gap : trial % 3 == 0 ? 0 : gap);
            for (std::size_t k = 0; k < moments.size(); ++k) {
                moments[k] += (i + 1) * power(nodes.back(), k);
            }
        }
        CAPTURE(trial);
        with_enough_precision(20, [&] {
            const GaussRule rule = gauss_rule(chain_of_moments(moments), count);
            for (int i = 0; i < count; ++i) {
                CHECK((contains(rule.nodes[i], nodes[i]) && is_tight(rule.nodes[i], 30)));
                CHECK(contains(rule.weights[i], (i + 1) / moments[0]));
            }
        });
    }
}

TEST_CASE("moments of no positive measure are refused with the reason", "[gauss]") {
    CHECK_THROWS_WITH(chain_of_moments({0, 1}), mentions("total mass"));
    CHECK_THROWS_WITH(chain_of_moments({1, -1}), mentions("order 1 is too small"));
    CHECK_THROWS_WITH(chain_of_moments({1, 2, 3}), mentions("order 2 is too small"));
    // These have a measure on the whole line, but none on the half-line.
    CHECK_THROWS_WITH(chain_of_moments({1, 1, 2, 3}), mentions("order 3 is too small"));
    CHECK_THROWS_WITH(chain_of_moments({1, 2, 4, 8, 17}), mentions("order 4 is not that law's"));
    CHECK_THROWS_WITH(gauss_rule(chain_of_moments({1, 2, 4, 8}), 2), mentions("only 1 point"));
    CHECK_THROWS_WITH(gauss_rule(chain_of_moments({1, 1, 2}), 2), mentions("need 4 moments"));
}

} // namespace scalelaw::tests
