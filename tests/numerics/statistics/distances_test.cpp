#include "numerics/statistics/distances.hpp"
#include "tests/support/catch.hpp"

namespace scalelaw::tests {

using namespace numerics;

TEST_CASE("distances of a 3-4-5 triangle with a double corner do not cancel", "[statistics]") {
    const Cloud points = Cloud{{0, 0}, {3, 0}, {0, 4}, {0, 0}}.array() + 1e12;
    CHECK(pairwise_distances(points) == std::vector<double>{3, 4, 5, 0, 3, 4});
    CHECK(neighbour_distances(points, 2) == Cloud{{0, 3}, {3, 3}, {4, 4}, {0, 3}});
    CHECK_THROWS_WITH(neighbour_distances(points, 4), mentions("4 neighbours among 4"));
}

TEST_CASE("the number of pairs gives back the number of points", "[statistics]") {
    for (const std::size_t points : {2, 3, 10, 65'535}) {
        CHECK(points_of_pairs(pair_index(points, 0)) == points);
        CHECK(points_of_pairs(pair_index(points, 0) - 1) == points - 1);
    }
}

} // namespace scalelaw::tests
