#include "numerics/numbers/generic.hpp"
#include "numerics/numbers/precision.hpp"
#include "tests/support/catch.hpp"

namespace scalelaw::tests {

using namespace numerics;

TEST_CASE("a Bessel function of high order does not overflow on the way", "[numbers]") {
    // From mpmath.
    CHECK_THAT(numerics::bessel_i(1000.0, 800.0), WithinRel(1.7850006513554681e+99, 1e-13));
}

TEST_CASE("Bessel I agrees with its closed form at order 1/2, and across number types", "[generic]") {
    const WorkingPrecision precision(60);
    for (const double x : {0.001, 1.0, 17.5, 240.0}) {
        CAPTURE(x);
        const Real closed = sqrt(2 / (pi_as<Real>() * x)) * sinh(Real(x));
        CHECK(to_double(abs(bessel_i(Real(0.5), Real(x)) / closed - 1)) < 1e-56);
        for (const double order : {0.0, 1.0, 4.0}) {
            const Interval enclosure = bessel_i(Interval(order), Interval(-x));
            CHECK(is_tight(enclosure, 50));
            CHECK_THAT(to_double(enclosure), WithinRel(bessel_i(order, -x), 1e-13));
        }
    }
    CHECK(std::isnan(bessel_i(0.5, -1.0)));
    CHECK(contains(bessel_i(Interval(0), span_of(Interval(-1), Interval(2))), 1));
}

TEST_CASE("powers of intervals hold every value", "[generic]") {
    const WorkingPrecision precision(30);
    const Interval base = span_of(Interval(-2), Interval(1));
    CHECK(lower_end(real_power(base, Interval(2))) == 0);
    CHECK(upper_end(real_power(base, Interval(2))) == 4);
    CHECK(lower_end(real_power(base, Interval(3))) == -8);
    CHECK(contains(real_power(base, Interval(2000)), 0));
    CHECK(contains(real_power(Interval(4), Interval(-1.5)), Rational(1, 8)));
}

} // namespace scalelaw::tests
