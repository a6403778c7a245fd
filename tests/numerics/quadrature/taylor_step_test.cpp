#include "numerics/quadrature/taylor_step.hpp"
#include "tests/support/catch.hpp"

namespace scalelaw::tests {

TEST_CASE("a Taylor step stays within its bounds of the exact polynomial", "[gauss]") {
    using namespace numerics;
    const ClassicalWeight weight =
        GENERATE(ClassicalWeight{Rational(1, 2), Rational(3)}, ClassicalWeight{2, std::nullopt});
    constexpr int degree = 14;
    const Polynomial p = node_polynomial(stieltjes_chain<Rational>(weight, 2 * degree - 1), degree);
    const Rational u(5, 16);
    const Rational step(1, 16);
    // Scaled so that the starting data are integers, the later terms still are not.
    const Polynomial local = compose(p, {u, step});
    const Polynomial exact = local * Rational(lcm(denominator(local[0]), denominator(local[1])) * 1'000'003);
    TaylorStep taylor;
    taylor.expand(ClassicalEquation(weight, degree), 5.0 / 16, 1.0 / 16, numerator(exact[0]),
                  numerator(exact[1]));
    Integer value;
    Integer slope;
    taylor.sum_at_end(value, slope);
    CHECK(abs(value - exact(Rational(1))) < taylor.rounding());
    CHECK(abs(slope - exact.prime()(Rational(1))) < taylor.rounding());
    CHECK(taylor.rounding() < 1e-6 * abs(exact[1]));
    CHECK(abs(exact.prime().prime()(Rational(1))) <
          std::max(abs(exact[0]), abs(exact[1])) * Rational(taylor.growth()));
}

TEST_CASE("Wronskians grow as Abel's identity says", "[gauss]") {
    using numerics::ClassicalEquation;
    // They are proportional to u^-(a+1)·(1-u)^-(b+1), or to u^-(a+1)·e^u.
    CHECK_THAT(ClassicalEquation({1, Rational(2)}, 5).log_wronskian_growth(0.25, 0.25),
               WithinRel(std::log(27.0 / 32), 1e-14));
    CHECK_THAT(ClassicalEquation({1, std::nullopt}, 5).log_wronskian_growth(3, 3),
               WithinRel(3 - std::log(4.0), 1e-14));
}

} // namespace scalelaw::tests
