#include "numerics/numbers/interval.hpp"
#include "numerics/numbers/precision.hpp"
#include "numerics/quadrature/root_guesses.hpp"
#include "numerics/quadrature/root_march.hpp"
#include "tests/support/catch.hpp"

namespace scalelaw::tests {

TEST_CASE("with few bits, the march's own error bounds still enclose each root and slope", "[gauss]") {
    using namespace numerics;
    const ClassicalWeight weight =
        GENERATE(ClassicalWeight{0, Rational(0)}, ClassicalWeight{40, Rational(1, 2)},
                 ClassicalWeight{Rational(1, 2), std::nullopt});
    // Here the intervals are far finer than the fixed point, so their rounding cannot hide a faulty bound.
    const WorkingPrecision precision(120);
    const ClassicalEquation equation(weight, 600);
    const auto guesses = guess_roots(equation, smallest_root(stieltjes_chain<double>(weight, 1199)), 250);
    const auto marched = [&](long bits) {
        std::vector<Interval> values;
        march_roots(equation, guesses, bits, [&](Interval root, Interval slope) {
            values.push_back(std::move(root));
            values.push_back(std::move(slope));
        });
        return values;
    };
    const std::vector<Interval> coarse = marched(100);
    CHECK(std::ranges::equal(coarse, marched(350), overlaps));
    CHECK(is_tight(coarse.back(), 8));
}

} // namespace scalelaw::tests
