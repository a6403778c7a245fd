#include "experiments/matching/loss.hpp"
#include "numerics/random/stream.hpp"
#include "numerics/statistics/distances.hpp"
#include "numerics/statistics/moments.hpp"
#include "tests/support/catch.hpp"

#include <cmath>

namespace scalelaw::tests {
namespace {

using namespace numerics;
using experiments::MatchingLevel;
using experiments::MatchingWeights;

double sorted_gap(std::vector<double> first, std::vector<double> second) {
    std::ranges::sort(first);
    std::ranges::sort(second);
    double squares = 0;
    for (std::size_t index = 0; index < first.size(); ++index) {
        squares += std::pow(first[index] - second[index], 2);
    }
    return squares / static_cast<double>(first.size());
}

double loss_by_definition(const Cloud& points, const Cloud& target, const MatchingWeights& weights) {
    const auto neighbours = [&](const Cloud& cloud) {
        const Cloud table = neighbour_distances(cloud, weights.neighbour_count);
        return std::vector<double>(table.data(), table.data() + table.size());
    };
    return weights.mean * (mean_point(points) - mean_point(target)).squaredNorm() +
           weights.covariance * (covariance(points) - covariance(target)).squaredNorm() +
           weights.neighbours * sorted_gap(neighbours(points), neighbours(target)) +
           weights.kurtosis * std::pow(mardia_kurtosis(points) - mardia_kurtosis(target), 2) +
           weights.pairwise * sorted_gap(pairwise_distances(points), pairwise_distances(target));
}

} // namespace

TEST_CASE("each term has its defined value, and the gradient of its finite differences", "[matching]") {
    const int dimension = GENERATE(1, 2, 3, 5);
    const MatchingWeights weights =
        GENERATE(MatchingWeights{.mean = 2}, MatchingWeights{.covariance = 3},
                 MatchingWeights{.neighbours = 5, .neighbour_count = 3}, MatchingWeights{.kurtosis = 0.5},
                 MatchingWeights{.pairwise = 7}, experiments::weights_through(MatchingLevel::pairwise));
    RandomStream stream(Seed(1)[dimension]);
    const Cloud target = stream.normal_cloud(14, dimension);
    const Cloud points = stream.normal_cloud(14, dimension);
    Cloud gradient = Cloud::Zero(14, dimension);
    CHECK_THAT(experiments::matching_loss(target, weights)(points, gradient),
               WithinRel(loss_by_definition(points, target, weights), 1e-11));
    // A central difference errs by about step² + ε·loss/step, which is 1e-9 here.
    const double step = 1e-6;
    for (Eigen::Index entry = 0; entry < points.size(); ++entry) {
        Cloud shift = Cloud::Zero(14, dimension);
        shift.data()[entry] = step;
        const double difference = loss_by_definition(points + shift, target, weights) -
                                  loss_by_definition(points - shift, target, weights);
        REQUIRE_THAT(gradient.data()[entry], WithinAbs(difference / (2 * step), 1e-7));
    }
}

TEST_CASE("matching lowers the loss, from coincident points too, and heeds an extra term", "[matching]") {
    RandomStream stream(Seed(2));
    const Cloud target = stream.normal_cloud(30, 2);
    Cloud start = 0.5 * stream.normal_cloud(30, 2);
    start.row(1) = start.row(0);
    const MatchingWeights weights = experiments::weights_through(MatchingLevel::pairwise);
    CHECK(loss_by_definition(experiments::match_cloud(start, target, weights, 1000), target, weights) <
          loss_by_definition(start, target, weights) / 100);
    const auto towards_origin = [](const Cloud& points, Cloud& gradient) {
        gradient += 2 * points;
        return points.squaredNorm();
    };
    CHECK(experiments::match_cloud(start, target, {}, 1000, towards_origin).norm() < 0.01);
    CHECK_THROWS_WITH(experiments::match_cloud(start.topRows(9), target, weights, 1), mentions("9 by 2"));
}

} // namespace scalelaw::tests
