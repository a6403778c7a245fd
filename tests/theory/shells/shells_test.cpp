#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/interval.hpp"
#include "numerics/numbers/precision.hpp"
#include "tests/support/catch.hpp"
#include "theory/radial/radial_law.hpp"
#include "theory/shells/spacing.hpp"

namespace scalelaw::tests {

using namespace theory;

TEST_CASE("shells of each kind of law have its moments, up to the mismatch", "[shells]") {
    const numerics::WorkingPrecision precision(50);
    const int dimension = GENERATE(1, 2, 5, 1024);
    const int count = GENERATE(1, 4, 9);
    const bool gaussian = GENERATE(false, true);
    CAPTURE(dimension, count, gaussian);
    std::vector<Rational> moments;
    for (int k = 0; k <= 2 * count; ++k) {
        moments.push_back((gaussian ? gaussian_radius(dimension) : ball_radius(dimension))(k));
    }
    const RadialLaw named =
        gaussian ? RadialLaw(StandardGaussian{dimension}) : RadialLaw(UniformBall{dimension});
    for (const RadialLaw& law : {named, RadialLaw(ListedMoments(moments))}) {
        const Shells shells = gauss_shells(law, count);
        const MatchingProof proof = prove_matching(law, count);
        std::vector<Interval> sums = shells.rule.moments(2 * count);
        sums.back() += *shells.mismatch;
        CHECK(std::ranges::equal(sums, moments, numerics::contains));
        CHECK(numerics::is_tight(sums.back(), 25));
        CHECK(shells.separating_degree.value().value() == 4 * count);
        CHECK(proof.agree_through == 4 * count - 1);
        CHECK(numerics::contains(*shells.mismatch, *proof.mismatch));
    }
}

TEST_CASE("the mismatch in the disk, and the gap at its rim", "[shells]") {
    CHECK(ball_mismatch(2, 1) == Rational(1, 12));
    CHECK(ball_mismatch(2, 2) == Rational(1, 180));
    CHECK(ball_mismatch(2, 3) == Rational(1, 2800));
    CHECK(numerics::decimal(rim_gap_constant(), 6) == "3.08601");
}

TEST_CASE("a separating degree is given only where it is known", "[shells]") {
    CHECK_FALSE(gauss_shells(ListedMoments({1, {1, 2}}), 1).mismatch);
    CHECK_FALSE(gauss_shells(ListedMoments({1, 2, 4}), 1).separating_degree);
}

TEST_CASE("squared nodes part the shells from the law only if the nodes are known well enough", "[shells]") {
    const numerics::WorkingPrecision precision(50);
    const int count = GENERATE(2, 30, 600);
    CAPTURE(count);
    Shells shells = gauss_shells(UniformBall{2}, count);
    CHECK(is_parted_by_squared_nodes(shells).proved());

    // The nodes are about 1/count apart, so a polynomial that misses them by that much is no smaller there.
    for (Interval& node : shells.rule.nodes) {
        node += numerics::span_of(Interval(-1), Interval(1)) / count;
    }
    CHECK_FALSE(is_parted_by_squared_nodes(shells).proved());
}

} // namespace scalelaw::tests
