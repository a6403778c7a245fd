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

TEST_CASE("the march carries its errors along", "[gauss]") {
    using namespace numerics;
    // Each step adds to the error of the phase, and each such error to that of the amplitude. Actual errors
    // are far below their bounds, so only this growth shows that both are kept.
    const WorkingPrecision precision(60);
    const ClassicalWeight weight{Rational(-1, 2), Rational(-1, 2)};
    const ClassicalEquation equation(weight, 100'000);
    std::vector<double> root_widths;
    std::vector<double> slope_widths;
    march_roots(equation,
                guess_roots(equation, smallest_root(stieltjes_chain<double>(weight, 199'999)), 16'000), 100,
                [&](const Interval& root, const Interval& slope) {
                    root_widths.push_back(to_double(diameter(root) / sqrt(magnitude(root))));
                    slope_widths.push_back(to_double(diameter(slope) / magnitude(slope)));
                });
    // Errors that add up grow 100-fold over 100 times the steps, or somewhat less since the first steps are
    // the longest. The very last root is left out: no guess follows it, so its step is short and its bound
    // small.
    const double root_growth = root_widths[15'998] / root_widths[160];
    CHECK(root_growth > 30);
    CHECK(slope_widths[15'998] / slope_widths[160] > 2 * root_growth);
}

} // namespace scalelaw::tests
