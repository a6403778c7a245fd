#include "tests/support/catch.hpp"
#include "theory/contrast/exact_pair.hpp"
#include "theory/contrast/law.hpp"

namespace scalelaw::tests {

using namespace theory;

TEST_CASE("an exact pair hides nearly the sharp mass, and no more", "[contrast]") {
    const Rational s(1, 100);
    const int m = GENERATE(0, 1, 2, 7, 30);
    const Rational sharp = exact_hidden_mass(s, 2 * m);
    ExactPair pair = exact_pair(s, m);
    CHECK(hides_mass(pair, s, m, sharp * Rational(999'999, 1'000'000)).proved());
    CHECK(hides_mass(pair, s, m, sharp).refuted());
    CHECK(hides_mass(pair, s, m + 1, sharp / 2).refuted());
    CHECK(hides_mass(pair, 2 * s, m, sharp / 2).refuted());
    pair.with_feature.front().weight += numerics::power_of_ten(-500);
    CHECK(hides_mass(pair, s, m, sharp / 2).refuted());
}

} // namespace scalelaw::tests
