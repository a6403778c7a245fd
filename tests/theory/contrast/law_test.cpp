#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/interval.hpp"
#include "numerics/numbers/precision.hpp"
#include "tests/support/catch.hpp"
#include "theory/contrast/extremal.hpp"
#include "theory/contrast/law.hpp"

#include "theory/contrast/anywhere.hpp"
#include <random>

namespace scalelaw::tests {

using namespace theory;

TEST_CASE("the law matches independent values", "[contrast]") {
    const numerics::WorkingPrecision precision(40);
    CHECK(numerics::decimal(contrast({1, 10}, 21), 20) == "3.7866056798225966145");
    CHECK(numerics::decimal(hidden_mass({1, 10}, 20), 20) == "0.41783262164894370861");
    std::vector<Integer> sharp;
    std::vector<Integer> gaussian;
    for (int decades = 1; decades <= 6; ++decades) {
        sharp.push_back(worst_case_degree({1, 10}, numerics::power(Rational(1, 10), decades)));
        gaussian.push_back(gaussian_bound({1, 10}, numerics::power(Rational(1, 10), decades)));
    }
    CHECK(sharp == std::vector<Integer>{38, 60, 84, 106, 130, 152});
    CHECK(gaussian == std::vector<Integer>{74, 121, 167, 213, 259, 305});
    CHECK(sharp_degree({1, 100}, {1, 1000}, {-1}).degree.value() == 59);
    CHECK(sharp_degree({1, 5}, {1, 1000}, {.domain = {Domain::Shape::cube, 4}}).degree.value() == 84);
}

TEST_CASE("the 1000th Chebyshev polynomial at 2 is finite and right", "[contrast]") {
    const numerics::WorkingPrecision precision(40);
    // (1 + s)/(1 - s) = 2, and T_n(2) = ((2 + √3)^n + (2 - √3)^n)/2.
    const Interval closed_form = numerics::power(2 + sqrt(Interval(3)), 1000) / 2;
    CHECK(numerics::contains(closed_form, exact_contrast({1, 3}, 2000)));
    CHECK(numerics::decimal(extremal_value({1, 3}, 1000, 0), 30) == numerics::decimal(closed_form, 30));
}

TEST_CASE("masses on and beside a threshold are decided exactly", "[contrast]") {
    CHECK(worst_case_degree({1, 2}, {9, 25}) == 6);
    std::mt19937 random(4);
    for (int trial = 0; trial < 40; ++trial) {
        const Rational scale(1 + random() % 96, 97);
        const long degree = 2 + 2 * static_cast<long>(random() % 30);
        const Rational threshold = exact_hidden_mass(scale * scale, degree);
        const Rational hair = threshold * numerics::power(Rational(1, 10), 200);
        CAPTURE(scale, degree);
        CHECK(worst_case_degree(scale, threshold) == degree + 2);
        CHECK(worst_case_degree(scale, threshold - hair) == degree + 2);
        CHECK(worst_case_degree(scale, threshold + hair) == degree);
    }
}

TEST_CASE("only the extremal polynomial passes the certificate", "[contrast]") {
    const Rational s(1, 4);
    const numerics::Polynomial p = extremal_polynomial(s, 5);
    CHECK(equioscillates(p, s).proved());
    CHECK(equioscillates(p, {1, 5}).refuted());
    CHECK(equioscillates(p * Rational(1001, 1000), s).refuted());
    CHECK(numerics::contains(extremal_value(s, 5, {7, 10}), p(Rational(7, 10))));
}

} // namespace scalelaw::tests
