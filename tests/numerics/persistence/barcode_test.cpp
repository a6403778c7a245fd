#include "numerics/persistence/barcode.hpp"
#include "tests/support/catch.hpp"

namespace scalelaw::tests {

using namespace numerics;

TEST_CASE("bars are half open, and compared in order", "[persistence]") {
    const Diagram diagram{{0, never}, {1, 4}, {2, 3}};
    CHECK(longest_finite_bar(diagram) == Bar{1, 4});
    CHECK(longest_finite_bar({}).length() == 0);
    CHECK(bars_spanning(diagram, 2, 2) == 3);
    CHECK(bars_spanning(diagram, 2, 3) == 2);
    CHECK(bar_by_bar_distance({diagram}, {diagram}) == 0);
    CHECK(bar_by_bar_distance({diagram}, {{{0, never}, {1, 4.25}}}) == 0.5);
    CHECK(bar_by_bar_distance({{{0, never}, {1, 6}}}, {diagram}) == 2);
    CHECK(bar_by_bar_distance({diagram}, {diagram, {}}) == never);
}

} // namespace scalelaw::tests
