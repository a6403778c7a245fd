#include "numerics/fits/line_fit.hpp"
#include "numerics/numbers/interval.hpp"
#include "tests/support/catch.hpp"

namespace scalelaw::tests {

TEST_CASE("a line through three points, by hand", "[fits]") {
    const auto fit = numerics::fit_line<Interval>({0, 1, 2}, {1, 0, -4});
    CHECK(numerics::contains(fit.slope, {-5, 2}));
    CHECK(numerics::contains(fit.intercept, {3, 2}));
    CHECK(numerics::contains(fit.residuals[1], 1));
    CHECK(numerics::contains(fit.correlation * abs(fit.correlation), {-25, 28}));
    CHECK(numerics::is_tight(fit.correlation, 15));
    CHECK_THROWS_WITH(numerics::fit_line<double>({1, 1}, {1, 2}), mentions("two different x"));
}

} // namespace scalelaw::tests
