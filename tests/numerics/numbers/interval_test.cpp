#include "numerics/numbers/interval.hpp"
#include "numerics/numbers/precision.hpp"
#include "tests/support/catch.hpp"

namespace scalelaw::tests {

using namespace numerics;

TEST_CASE("overlapping intervals are compared without aborting", "[numbers]") {
    const Interval low = span_of(0, 2);
    const Interval high = span_of(1, 3);
    CHECK(overlaps(low, high));
    CHECK_FALSE(certainly_less(low, high));
    CHECK_THROWS_AS(decide_less(low, high), PrecisionTooLow);
    CHECK(decide_less(low, 3));
    CHECK_FALSE(decide_less(high, 1));
    CHECK_THROWS_AS(decide_floor(low), PrecisionTooLow);
    CHECK(decide_floor(Interval(-2.5)) == -3);
    CHECK(decide_ceiling(Interval(-2.5)) == -2);
}

TEST_CASE("nothing is certain of what is not a number", "[numbers]") {
    const Interval undefined = sqrt(Interval(-1));
    CHECK_FALSE(contains(undefined, 0));
    CHECK_FALSE(overlaps(undefined, 0));
    CHECK_FALSE(certainly_positive(undefined));
    CHECK_FALSE(is_tight(undefined, 1));
}

TEST_CASE("an interval's ends keep its own precision", "[numbers]") {
    const Interval third = with_enough_precision(200, [] { return enclose(Rational(1, 3)); });
    const WorkingPrecision precision(10);
    CHECK(to_rational(upper_end(third)) - to_rational(lower_end(third)) < power(Rational(1, 10), 200));
    CHECK(is_tight(third, 200));
    CHECK_FALSE(is_tight(third, 230));
    CHECK_FALSE(is_tight(widen(1, 1e-5), 5));
}

TEST_CASE("precision rises until a question is decided, but not without end", "[numbers]") {
    const Rational nearly_one = 1 - power(Rational(1, 10), 100);
    const int before = working_digits();
    CHECK(with_enough_precision(10, [&] { return decide_floor(enclose(nearly_one)); }) == 0);
    CHECK_THROWS_AS(with_enough_precision(10, [] { return decide_floor(power(sqrt(Interval(2)), 2)); }),
                    PrecisionTooLow);
    CHECK(working_digits() == before);
}

} // namespace scalelaw::tests
