#include "experiments/shapes/nets.hpp"
#include "experiments/shapes/samplers.hpp"
#include "tests/support/catch.hpp"

#include <cmath>

namespace scalelaw::tests {
namespace {

using namespace experiments;
using numerics::Cloud;

/// The farthest that a probe is from the net, over the mesh.
double covering_share(const Net& net, const Cloud& probes) {
    double farthest = 0;
    for (const auto& probe : probes.rowwise()) {
        farthest = std::max(farthest, (net.points.rowwise() - probe).rowwise().squaredNorm().minCoeff());
    }
    return std::sqrt(farthest) / net.mesh;
}

} // namespace

TEST_CASE("each net covers its shape within its mesh, and not much more closely", "[shapes]") {
    numerics::RandomStream stream(numerics::Seed(1));
    constexpr int count = 200;
    const Cloud turns = sample_sphere(count, 2, stream);
    const Cloud disk = sample_ball(count, 2, stream);
    Cloud solid_torus(count, 3);
    Cloud tube(count, 3);
    for (int row = 0; row < count; ++row) {
        solid_torus.row(row) << (2 + disk(row, 0)) * turns.row(row), disk(row, 1);
        tube.row(row) << stream.uniform(-1.5, 1.5), disk.row(row);
    }
    const std::vector<std::pair<Net, Cloud>> cases{{sphere_net(2, 2, 0.1), 2 * turns},
                                                   {sphere_net(3, 1, 0.25), sample_sphere(count, 3, stream)},
                                                   {ball_net(2, 1, 0.2), disk},
                                                   {ball_net(3, 1, 0.4), sample_ball(count, 3, stream)},
                                                   {ball_net(3, 1, 0.4), sample_sphere(count, 3, stream)},
                                                   {star_net(100, 5), sample_star(count, 5, stream)},
                                                   {revolved(ball_net(2, 1, 0.5), 2, 12), solid_torus},
                                                   {extruded(ball_net(2, 1, 0.4), 1.5), tube}};
    for (std::size_t index = 0; index < cases.size(); ++index) {
        CAPTURE(index);
        const double share = covering_share(cases[index].first, cases[index].second);
        CHECK(share < 1);
        CHECK(share > 0.5);
    }
}

TEST_CASE("Betti numbers see a hole only if the mesh resolves it", "[shapes]") {
    CHECK(betti_numbers(circle_net(12, 1), 1).value() == std::vector{1, 1});
    CHECK(betti_numbers(circle_net(5, 1), 1).value() == std::vector{1, 0});
    CHECK(betti_numbers(sphere_net(3, 1, 0.3), 2).value() == std::vector{1, 0, 1});
    CHECK(betti_numbers(ball_net(3, 1, 0.3), 2).value() == std::vector{1, 0, 0});
}

} // namespace scalelaw::tests
