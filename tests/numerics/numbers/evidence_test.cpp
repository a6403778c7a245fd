#include "numerics/numbers/evidence.hpp"
#include "numerics/numbers/generic.hpp"
#include "numerics/numbers/precision.hpp"
#include "tests/support/catch.hpp"

namespace scalelaw::tests {

using namespace numerics;

template <class A, class B>
concept Ordered =
    requires(A a, B b) { a < b; } || requires(A a, B b) { a >= b; } || requires(A a, B b) { a == b; };

static_assert(!Ordered<Interval, Interval> && !Ordered<Interval, int> && !Ordered<double, Interval>);
static_assert(Ordered<Rational, int> && Ordered<Real, Real>);
static_assert(!std::is_constructible_v<bool, Truth> && !std::is_constructible_v<Truth, bool>);

TEST_CASE("overlapping enclosures compare as unknown, under every connective", "[numbers]") {
    const WorkingPrecision precision(30);
    const Interval third = Interval(1) / 3;
    for (const Truth& open : {less(third, third), equal(third, third), at_most(third, Rational(1, 3)),
                              !less(third, Rational(1, 3)), less(sqrt(Interval(-1)), 1), less(NAN, 1.0)}) {
        CHECK(open.text() == "unknown");
        CHECK((open && less(1, 2)).text() == "unknown");
        CHECK((open && less(2, 1)).refuted());
        CHECK((open || less(1, 2)).proved());
    }
    CHECK(equal(Interval(2), 2).proved());
    CHECK(equal(third, Rational(1, 4)).refuted());
    CHECK(at_most(span_of(1, 2), span_of(2, 3)).proved());
    CHECK(less(span_of(1, 2), span_of(2, 3)).text() == "unknown");
    CHECK(less(Rational(1, 4), third).proved());
}

TEST_CASE("a grade is that of the weakest operand, and cannot be raised", "[numbers]") {
    CHECK(less(1, Rational(3, 2)).evidence() == Evidence::exact);
    CHECK(less(1, Interval(2)).evidence() == Evidence::certified);
    CHECK(less(1.0, Interval(2)).evidence() == Evidence::numerical);
    CHECK(less(estimated(Interval(1)), 2).evidence() == Evidence::numerical);
    CHECK((less(1, 2) && less(sampled(1), 2)).evidence() == Evidence::statistical);
    CHECK(decided(1.5).evidence() == Evidence::numerical);
    CHECK(derived(std::plus{}, decided(1), 2).evidence() == Evidence::certified);
    CHECK(equal(std::vector{1.0}, std::vector{1.0}).evidence() == Evidence::numerical);
}

TEST_CASE("a Bessel enclosure covers every order in its interval", "[numbers]") {
    const WorkingPrecision precision(30);
    const Interval wide = bessel_i(span_of(0.5, 0.5 + 0x1p-20), Interval(2));
    // I_(1/2)(x) = sinh(x)·√(2/πx), at the end of that interval and not at its middle.
    CHECK(overlaps(wide, sinh(Interval(2)) / sqrt(pi_interval())));
    CHECK(is_tight(wide, 4));
}

} // namespace scalelaw::tests
