#include "experiments/shapes/samplers.hpp"
#include "numerics/statistics/moments.hpp"
#include "numerics/statistics/prediction.hpp"
#include "tests/support/catch.hpp"

namespace scalelaw::tests {

using namespace experiments;
using numerics::Cloud;

TEST_CASE("each sampler has the mean square radius of its shape", "[shapes]") {
    numerics::RandomStream stream(numerics::Seed(1));
    constexpr int count = 5000;
    const std::vector<std::pair<Cloud, double>> cases{
        {sample_ball(count, 5, stream), 5.0 / 7},
        {sample_annulus(count, 0.5, stream), 7.0 / 12},
        {sample_segment(count, 3, stream), 3},
        {sample_two_clusters(count, 3, 2, 0.5, stream), 4.75},
        {sample_star(count, 3, stream), 1.08},
        {sample_filled_star(count, 3, stream), 1.08},
        {with_noise(sample_sphere(count, 4, stream), 0.5, stream), 2}};
    for (const auto& entry : cases) {
        const Eigen::VectorXd squares = entry.first.rowwise().squaredNorm();
        CAPTURE(entry.second);
        CHECK(numerics::mean_interval({squares.data(), count}, 1e-6).contains(entry.second));
        // Five times the root mean square of the sample mean.
        CHECK(numerics::mean_point(entry.first).norm() < 5 * std::sqrt(entry.second / count));
    }
}

} // namespace scalelaw::tests
