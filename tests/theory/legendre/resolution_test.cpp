#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/interval.hpp"
#include "numerics/numbers/precision.hpp"
#include "tests/support/catch.hpp"
#include "theory/legendre/coefficient_table.hpp"
#include "theory/legendre/resolution.hpp"

namespace scalelaw::tests {

using namespace theory;

TEST_CASE("Legendre norms and degrees match independent values", "[legendre]") {
    const numerics::WorkingPrecision precision(30);
    const CoefficientTable table(feature_at_origin({1, 10}), FeatureShape::ring_minus_disk, 6);
    CHECK(numerics::decimal(table.norm(2), 9) == "0.00592927061");
    CHECK(numerics::decimal(table.norm(4), 9) == "0.0225500176");
    CHECK(numerics::decimal(table.norm(6), 9) == "0.0544366730");
    CHECK(resolution_curve(paper_resolution_scales()).degrees == std::vector{2, 4, 4, 6, 8, 12});
    CHECK(resolution_curve({{1, 100}, {1, 200}, {1, 500}, {1, 1000}}).degrees ==
          std::vector{34, 56, 104, 164});
    CHECK(resolution_curve({{1, 10}, {1, 50}, {1, 200}}, {.relative = true}).degrees ==
          std::vector{10, 50, 200});
    CHECK(resolved_degree(features_on_grid({1, 20}, 9)).degree.value() == 12);
}

TEST_CASE("factored norms enclose the exact ones, for full and ragged grids", "[legendre]") {
    const numerics::WorkingPrecision precision(24);
    const int count = GENERATE(1, 3, 7, 9);
    const FeatureShape shape = GENERATE(FeatureShape::disk, FeatureShape::ring_minus_disk);
    // The small scale truncates the Taylor series; the large one keeps it whole.
    const Rational scale = GENERATE(Rational(1, 4), Rational(1, 2000));
    CAPTURE(count, scale);
    const Features features = features_on_grid(scale, count);
    const CoefficientTable table(features, shape, 12);
    const Rational exact = exact_squared_norm(features, shape, 11);
    CHECK(numerics::contains(numerics::power(table.norm(11), 2), exact));
    CHECK(numerics::contains(numerics::power(table.quick_norm(11), 2), exact));
    CHECK(numerics::is_tight(table.norm(11), 6));
    CHECK(numerics::is_tight(table.quick_norm(11), 6));
}

TEST_CASE("the search finds the first crossing, as a scan does", "[legendre]") {
    const numerics::WorkingPrecision precision(40);
    const Features features = features_on_grid({1, 5}, 2);
    const CoefficientTable difference(features, FeatureShape::ring_minus_disk, 40);
    const CoefficientTable disk(features, FeatureShape::disk, 40);
    for (const Rational& level : {Rational(1, 100), Rational(1, 2), Rational(1), Rational(6, 5)}) {
        int first = 2;
        while (first < 40 &&
               numerics::decide_less(difference.norm(first), disk.norm(first) * numerics::enclose(level))) {
            first += 2;
        }
        CHECK(resolved_degree(features, {level, true}).degree.value() == first);
    }
}

TEST_CASE("features must fit in the square", "[legendre]") {
    CHECK_THROWS_WITH(resolved_degree(features_on_grid({3, 10}, 4)), mentions("at most 0.25"));
}

} // namespace scalelaw::tests
