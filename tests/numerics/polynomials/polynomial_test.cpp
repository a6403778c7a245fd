#include "numerics/polynomials/polynomial.hpp"
#include "tests/support/catch.hpp"

namespace scalelaw::tests {

using numerics::Polynomial;

TEST_CASE("Legendre polynomials are orthogonal and Chebyshev polynomials compose", "[polynomials]") {
    const auto legendre = numerics::legendre_polynomials(7);
    for (int i = 0; i <= 7; ++i) {
        for (int j = 0; j <= 7; ++j) {
            CHECK(numerics::integrate(legendre[i] * legendre[j], -1, 1) ==
                  (i == j ? Rational(2, 2 * i + 1) : 0));
        }
    }
    const auto chebyshev = numerics::chebyshev_polynomials(12);
    CHECK(chebyshev[3] == Polynomial{0, -3, 0, 4});
    CHECK(numerics::compose(chebyshev[3], chebyshev[4]) == chebyshev[12]);
}

TEST_CASE("the interpolatory rule on 0, 1/2 and 1 is Simpson's", "[polynomials]") {
    const std::vector<Rational> expected = {1, {1, 2}, {1, 3}, {1, 4}, {5, 24}};
    CHECK(numerics::interpolatory_moments(Polynomial{0, 1, -3, 2}, {1, {1, 2}, {1, 3}}, 4) == expected);
}

} // namespace scalelaw::tests
