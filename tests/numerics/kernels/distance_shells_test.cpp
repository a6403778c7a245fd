#include "numerics/kernels/distance_shells.hpp"
#include "numerics/random/stream.hpp"
#include "numerics/statistics/distances.hpp"
#include "numerics/statistics/summary.hpp"
#include "tests/support/catch.hpp"

#include <cmath>

namespace scalelaw::tests {

// Half a shell is at most r²/32, and x·exp(-x)/32 is at most 0.0115.
TEST_CASE("shell weights are Gaussians to within 0.012", "[kernels]") {
    const numerics::Cloud points =
        numerics::RandomStream(numerics::Seed(1)).normal_cloud(61, GENERATE(2, 500));
    const numerics::Bands bandwidths = numerics::Bands::LinSpaced(0.03F, 1);
    const numerics::DistanceShells shells(points, bandwidths);
    CHECK_THAT(shells.frame().unit, WithinRel(numerics::median(numerics::pairwise_distances(points)), 0.01));
    double worst = 0;
    for (int step = 0; step < 3000; ++step) {
        const float squared = step == 0 ? 0 : std::exp2(static_cast<float>(step) / 100 - 22);
        for (Eigen::Index band = 0; band < bandwidths.size(); ++band) {
            const double exact = std::exp(-squared / (2 * bandwidths(band) * bandwidths(band)));
            worst = std::max(worst, std::abs(shells.weight(shells.of(squared))(band) - exact));
        }
    }
    CHECK(worst < 0.012);
}

TEST_CASE("repeated points do not make the median distance zero", "[kernels]") {
    numerics::Cloud points = numerics::Cloud::Zero(250, 1);
    points.bottomRows(50).setConstant(3);
    CHECK(numerics::DistanceShells(points, numerics::Bands::Ones()).frame().unit == 3);
}

} // namespace scalelaw::tests
