#include "experiments/matching/experiments.hpp"

#include "experiments/shapes/nets.hpp"
#include "experiments/shapes/samplers.hpp"
#include "numerics/persistence/rips.hpp"
#include "numerics/random/replicates.hpp"
#include "numerics/statistics/moments.hpp"

#include <cmath>
#include <numbers>

namespace scalelaw::experiments {
namespace {

using numerics::Cloud;
using numerics::RandomStream;

MatchingPair arc_and_circle(int count, double gap, RandomStream& stream) {
    constexpr double noise = 0.02;
    return {with_noise(arc_points(count, gap, 2 * std::numbers::pi - gap), noise, stream),
            with_noise(circle_net(count, 1).points, noise, stream)};
}

MatchingPair ball_and_sphere(int count, int dimension, RandomStream& stream) {
    return {sample_ball(count, dimension, stream),
            with_noise(sample_sphere(count, dimension, stream), 0.03, stream)};
}

MatchingPair segment_and_clusters(double offset, RandomStream& stream) {
    constexpr int count = 150;
    return {sample_segment(count, 1.3, stream), sample_two_clusters(count, 1, offset, 0.12, stream)};
}

template <class Match>
std::vector<MatchingOutcome> replicate_matching(const MatchingExperiment& experiment, numerics::Seed seed,
                                                std::size_t replicates, const Match& match) {
    return numerics::replicate(seed[experiment.name], replicates, [&](RandomStream& stream) {
        const MatchingPair pair = experiment.draw(stream);
        return compare_with_target(match(pair), pair.target, experiment.homology);
    });
}

} // namespace

const MatchingExperiment tradeoff_loop{"broken loop", 1, 2500,
                                       [](RandomStream& stream) { return arc_and_circle(150, 1.0, stream); }};
const MatchingExperiment hidden_loop{"hidden loop", 1, 4000,
                                     [](RandomStream& stream) { return arc_and_circle(160, 0.9, stream); }};
const MatchingExperiment residual_loop{"residual loop", 1, 1500, hidden_loop.draw};
const MatchingExperiment disk_to_circle{"circle", 1, 2000,
                                        [](RandomStream& stream) { return ball_and_sphere(150, 2, stream); }};
const MatchingExperiment ball_to_sphere{"sphere", 2, 2000,
                                        [](RandomStream& stream) { return ball_and_sphere(110, 3, stream); }};
const MatchingExperiment segment_to_far_clusters{
    "far clusters", 0, 2000, [](RandomStream& stream) { return segment_and_clusters(1.3, stream); }};
const MatchingExperiment segment_to_near_clusters{
    "near clusters", 0, 2000, [](RandomStream& stream) { return segment_and_clusters(0.75, stream); }};

MatchingOutcome compare_with_target(const Cloud& points, const Cloud& target, int homology) {
    const auto longest = [homology](const Cloud& cloud) {
        return numerics::longest_finite_bar(numerics::rips_barcode(cloud, {homology}).back()).length();
    };
    Cloud unused_gradient = Cloud::Zero(points.rows(), points.cols());
    return {longest(points) / longest(target),
            (numerics::covariance(points) - numerics::covariance(target)).norm(),
            std::sqrt(matching_loss(target, {.neighbours = 1})(points, unused_gradient)),
            numerics::mardia_kurtosis(points), numerics::mardia_kurtosis(target)};
}

std::vector<MatchingOutcome> run_matching(const MatchingExperiment& experiment, MatchingLevel level,
                                          numerics::Seed seed, std::size_t replicates) {
    return replicate_matching(experiment, seed, replicates, [&](const MatchingPair& pair) {
        return match_cloud(pair.start, pair.target, weights_through(level), experiment.steps);
    });
}

std::vector<MatchingOutcome> run_affine_matching(const MatchingExperiment& experiment, numerics::Seed seed,
                                                 std::size_t replicates) {
    return replicate_matching(experiment, seed, replicates, [](const MatchingPair& pair) {
        return numerics::with_moments_of(pair.target, pair.start);
    });
}

} // namespace scalelaw::experiments
