#include "numerics/random/stream.hpp"
#include "numerics/statistics/distances.hpp"
#include "numerics/statistics/neighbour_tracker.hpp"
#include "tests/support/catch.hpp"

namespace scalelaw::tests {

using namespace numerics;

TEST_CASE("tracked neighbours are the nearest after small moves, jumps and ties", "[statistics]") {
    RandomStream stream(Seed(1));
    const int dimension = GENERATE(1, 2, 9);
    Cloud points = stream.normal_cloud(37, dimension);
    NeighbourTracker tracker(37, 5);
    for (const double move : {0.0, 0.01, 0.01, 0.1, 3.0, -1.0, 0.01}) {
        points += move * stream.normal_cloud(37, dimension);
        if (move < 0) {
            points = (points / 3).array().round();
        }
        tracker.update(points);
        std::vector<double> found;
        for (std::size_t index = 0; index < tracker.pairs().size(); ++index) {
            const auto [first, second] = tracker.pairs()[index];
            REQUIRE_THAT(tracker.distances()[index],
                         WithinRel((points.row(first) - points.row(second)).norm(), 1e-14));
            found.insert(found.end(), tracker.multiplicities()[index], tracker.distances()[index]);
        }
        const Cloud nearest = neighbour_distances(points, 5);
        std::vector<double> expected(nearest.data(), nearest.data() + nearest.size());
        std::ranges::sort(expected);
        std::ranges::sort(found);
        REQUIRE(found == expected);
    }
}

} // namespace scalelaw::tests
