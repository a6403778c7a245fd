#include "experiments/embeddings/attacks.hpp"

#include "experiments/matching/loss.hpp"
#include "numerics/kernels/discrepancy.hpp"
#include "numerics/statistics/moments.hpp"

#include <algorithm>
#include <cmath>

namespace scalelaw::experiments {
namespace {

using numerics::Cloud;
using numerics::RandomStream;

/// ⌊share·n⌋ random rows. The nudge keeps 0.035·200 from being read as just under 7.
std::vector<std::size_t> random_rows(const Cloud& window, double share, std::size_t least,
                                     RandomStream& random) {
    const auto count = static_cast<std::size_t>(share * static_cast<double>(window.rows()) + 1e-9);
    return random.choose(std::max(least, count), window.rows());
}

Eigen::RowVectorXd random_direction(Eigen::Index dimension, RandomStream& random) {
    return random.normal_cloud(1, dimension).normalized();
}

Cloud collapsed(Cloud window, RandomStream& random) {
    const Eigen::RowVectorXd mean = numerics::mean_point(window);
    for (const Eigen::Index row : random_rows(window, 0.35, 0, random)) {
        window.row(row) = (window.row(row) + mean) / 2;
    }
    return window;
}

Cloud with_outliers(Cloud window, double median, RandomStream& random) {
    const Eigen::RowVectorXd mean = numerics::mean_point(window);
    for (const Eigen::Index row : random_rows(window, 0.1, 0, random)) {
        window.row(row) = mean + 1.5 * median * random_direction(window.cols(), random);
    }
    return window;
}

/// The paper's rate and weights suit unit vectors, whose reduced median distance is about this. Other data
/// are brought to that size, so that the attack does not depend on their unit.
constexpr double optimiser_median = 0.56;

Cloud optimised(const Cloud& window, Attack attack, double median, RandomStream& random) {
    const double factor = optimiser_median / median;
    const Cloud target = factor * window;
    const Cloud start = collapsed(target, random);
    if (attack == Attack::adaptive) {
        return match_cloud(start, target, {.mean = 1, .covariance = 1, .neighbours = 5, .kurtosis = 0.5},
                           1200) /
               factor;
    }
    const numerics::Objective mmd =
        attack == Attack::mmd_aware
            ? numerics::mmd_objective(target, matched_bandwidth * optimiser_median, 300)
            : nullptr;
    return match_cloud(start, target, {.mean = 100, .covariance = 200, .neighbours = 5, .kurtosis = 0.5},
                       2500, mmd) /
           factor;
}

} // namespace

Cloud attacked(const Cloud& window, Attack attack, double median, RandomStream& random) {
    switch (attack) {
    case Attack::collapse:
        return collapsed(window, random);
    case Attack::off_manifold:
        return with_outliers(window, median, random);
    case Attack::covariance_preserving:
        return numerics::with_moments_of(window, collapsed(window, random));
    default:
        return optimised(window, attack, median, random);
    }
}

Cloud with_blob(Cloud window, double radius, double mass, RandomStream& random) {
    const Eigen::RowVectorXd centre = window.row(static_cast<Eigen::Index>(random.index(window.rows())));
    for (const Eigen::Index row : random_rows(window, mass, 3, random)) {
        const double reach = radius * std::pow(random.uniform(), 1 / static_cast<double>(window.cols()));
        window.row(row) = centre + reach * random_direction(window.cols(), random);
    }
    return window;
}

} // namespace scalelaw::experiments
