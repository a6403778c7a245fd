#include "numerics/random/stream.hpp"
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
        for (int point = 0; point < 37; ++point) {
            std::vector<double> all(37);
            for (int other = 0; other < 37; ++other) {
                all[other] = (points.row(point) - points.row(other)).norm();
            }
            std::vector<double> found;
            for (int slot = 5 * point; slot < 5 * point + 5; ++slot) {
                found.push_back(all[tracker.neighbours()[slot]]);
                REQUIRE_THAT(tracker.distances()[slot], WithinRel(found.back(), 1e-14));
            }
            std::sort(all.begin(), all.end());
            std::sort(found.begin(), found.end());
            REQUIRE(found == std::vector<double>(all.begin() + 1, all.begin() + 6));
        }
    }
}

} // namespace scalelaw::tests
