#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/interval.hpp"
#include "numerics/numbers/precision.hpp"
#include "tests/support/catch.hpp"
#include "theory/radial/annulus.hpp"
#include "theory/radial/kurtosis.hpp"
#include "theory/radial/products.hpp"
#include "theory/radial/radial_law.hpp"

namespace scalelaw::tests {

using namespace theory;

TEST_CASE("moments of spheres and polygons, by hand", "[radial]") {
    CHECK(sphere_moment({4, 0}) == Rational(3, 8));
    CHECK(sphere_moment({2, 2, 2}) == Rational(1, 105));
    CHECK(sphere_moment({3, 1}) == 0);
    CHECK(radial_measure(3, gaussian_radius(3)).of({4, 2, 0}) == 3);
    CHECK(polygon_measure(4).of({0, 4}) == Rational(1, 2));
    CHECK(polygon_measure(3).of({1, 2}) == Rational(-1, 4));
}

TEST_CASE("kurtosis of a skewed law and of the paper's mixture", "[radial]") {
    const Moments coin{1, [](const Exponents& k) { return k[0] == 0 ? Rational(1) : Rational(1, 4); }};
    CHECK(mardia_kurtosis(coin) == Rational(7, 3));
    CHECK(numerics::decimal(gaussian_mixture_kurtosis(3, {3, 2}, {3, 10}), 6) == "13.1509");
    CHECK_THROWS_WITH(mardia_kurtosis(radial_measure(2, shell_radius(0))), mentions("singular"));
}

TEST_CASE("the annulus matches independent values, and the ball in any dimension", "[radial]") {
    const numerics::WorkingPrecision precision(60);
    CHECK(numerics::decimal(annulus_inner_radius(), 32) == "0.29535403063175229668451122479617");
    CHECK(numerics::decimal(annulus_dilation(), 21) == "1.04159583014516714344");
    CHECK(numerics::decimal(dilated_annulus_moment(3), 20) == "0.25884586116136498327");
    for (const int dimension : {3, 9, 100}) {
        CHECK(annulus_separating_degree(dimension).value() == 6);
    }
}

TEST_CASE("the discrepancy of ring and disk matches independent values", "[radial]") {
    const auto discrepancy = [](const Rational& scale) {
        const auto plane = [](const RadialMoments& radius) {
            return plane_with_feature(radial_measure(2, radius), 3, {3, 25});
        };
        return numerics::decimal(relative_discrepancy(plane(shell_radius(scale * scale)),
                                                      plane(ball_radius(2, scale * scale)), 10, {7, 2}),
                                 4);
    };
    CHECK(discrepancy({1, 2}) == "0.06516");
    CHECK(discrepancy({3, 100}) == "0.0002242");
}

} // namespace scalelaw::tests
