#include "experiments/embeddings/experiment.hpp"

#include "numerics/parallel/parallel.hpp"
#include "numerics/persistence/rips.hpp"
#include "numerics/persistence/summaries.hpp"
#include "numerics/reduction/principal_components.hpp"
#include "numerics/statistics/moments.hpp"
#include "numerics/statistics/summary.hpp"

#include <functional>

namespace scalelaw::experiments {
namespace {

using numerics::Cloud;
using numerics::RandomStream;
using WindowMaker = std::function<Cloud(RandomStream&)>;

Scores score_windows(const Battery& battery, const WindowMaker& make, std::size_t count,
                     numerics::Seed seed) {
    const auto rows = numerics::parallel_map(count, [&](std::size_t index) {
        RandomStream random(seed[index]);
        return battery.scores(make(random));
    });
    Scores scores;
    for (const std::vector<double>& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            scores[battery.detectors()[column]].push_back(row[column]);
        }
    }
    return scores;
}

DetectorScores score_both_sides(const WindowMaker& healthy, const WindowMaker& changed,
                                const std::vector<Detector>& detectors, WindowCounts counts,
                                numerics::Seed seed) {
    std::vector<Cloud> reference(12);
    RandomStream random(seed["reference"]);
    std::generate(reference.begin(), reference.end(), [&] { return healthy(random); });
    const Battery battery(reference, detectors);
    return {score_windows(battery, healthy, counts.healthy, seed["healthy"]),
            score_windows(battery, changed, counts.attacked, seed["attacked"])};
}

/// Gaussian mixtures of the centred points have exactly their covariance, singular or not.
Cloud matched_gaussian(const Cloud& centred, RandomStream& random) {
    return random.normal_cloud(centred.rows(), centred.rows()) * centred /
           std::sqrt(static_cast<double>(centred.rows() - 1));
}

Eigen::Array2d loop_sizes(const Cloud& points) {
    const numerics::Diagram loops = numerics::rips_loops(points);
    return {numerics::total_persistence(loops), numerics::longest_finite_bar(loops).length()};
}

} // namespace

double DetectorScores::auc(Detector detector) const {
    return numerics::two_sided_auc(healthy.at(detector), attacked.at(detector));
}

AucEstimate DetectorScores::auc_estimate(Detector detector, numerics::Seed seed) const {
    return estimate_auc(healthy.at(detector), attacked.at(detector), seed);
}

double DetectorScores::recall(Detector detector, double false_positive_rate) const {
    return Threshold(healthy.at(detector), false_positive_rate, tail_of(detector))
        .recall(attacked.at(detector));
}

Delay DetectorScores::delay(Detector detector, double run_length, std::size_t horizon) const {
    return detection_delay({healthy.at(detector), 1 / run_length, tail_of(detector)}, attacked.at(detector),
                           horizon);
}

DetectorScores score_attack(const Corpus& corpus, Attack attack, const std::vector<Detector>& detectors,
                            WindowCounts counts, numerics::Seed seed) {
    const auto healthy = [&](RandomStream& random) { return corpus.draw_window(random); };
    const auto changed = [&](RandomStream& random) {
        return attacked(corpus.draw_window(random), attack, corpus.median_distance(), random);
    };
    return score_both_sides(healthy, changed, detectors, counts, seed);
}

AttackResiduals attack_residuals(const Corpus& corpus, Attack attack, std::size_t windows,
                                 numerics::Seed seed) {
    const double median = corpus.median_distance();
    std::vector<double> covariances(windows);
    std::vector<double> kurtoses(windows);
    std::vector<double> displacements(windows * protocol_window);
    numerics::parallel_for(windows, [&](std::size_t index) {
        RandomStream random(seed[index]);
        const Cloud before = corpus.draw_window(random) / median;
        const Cloud after = attacked(before, attack, 1, random);
        covariances[index] = (numerics::covariance(after) - numerics::covariance(before)).norm();
        kurtoses[index] = std::abs(numerics::mardia_kurtosis(after) - numerics::mardia_kurtosis(before));
        for (Eigen::Index row = 0; row < protocol_window; ++row) {
            displacements[index * protocol_window + row] =
                (before.rowwise() - after.row(row)).rowwise().norm().minCoeff();
        }
    });
    return {numerics::median(covariances), numerics::median(kurtoses), numerics::median(displacements)};
}

Scores circle_and_disk_aucs(const std::vector<Detector>& detectors, std::size_t replicates,
                            numerics::Seed seed) {
    const auto shape = [](bool filled) {
        return [filled](RandomStream& random) {
            Cloud points = random.normal_cloud(protocol_window, 2).rowwise().normalized();
            for (auto point : points.rowwise()) {
                point *= filled ? std::sqrt(2 * random.uniform()) : 1;
            }
            return Cloud(points + 0.02 * random.normal_cloud(protocol_window, 2));
        };
    };
    const auto runs = numerics::parallel_map(replicates, [&](std::size_t index) {
        return score_both_sides(shape(false), shape(true), detectors, {paper_windows, paper_windows},
                                seed[index]);
    });
    Scores aucs;
    for (const DetectorScores& run : runs) {
        for (const Detector detector : detectors) {
            aucs[detector].push_back(run.auc(detector));
        }
    }
    return aucs;
}

NullPValues gaussian_null_test(const Corpus& corpus, std::size_t windows, std::size_t null_clouds,
                               numerics::Seed seed) {
    NullPValues result{std::vector<double>(windows), std::vector<double>(windows)};
    numerics::parallel_for(windows, [&](std::size_t index) {
        RandomStream random(seed[index]);
        const Cloud window = corpus.draw_window(random);
        const Cloud centred = window.rowwise() - numerics::mean_point(window);
        const Eigen::Array2d observed = loop_sizes(centred);
        Eigen::Array2d reaching = Eigen::Array2d::Ones();
        for (std::size_t cloud = 0; cloud < null_clouds; ++cloud) {
            reaching += (loop_sizes(matched_gaussian(centred, random)) >= observed).cast<double>();
        }
        result.total_persistence[index] = reaching(0) / static_cast<double>(null_clouds + 1);
        result.longest_bar[index] = reaching(1) / static_cast<double>(null_clouds + 1);
    });
    return result;
}

double sign_test(const std::vector<double>& p_values) {
    const auto below = std::ranges::count_if(p_values, [](double p) { return p < 0.5; });
    const auto count = std::ssize(p_values);
    double chance = 0;
    double term = std::exp2(-static_cast<double>(count));
    for (auto successes = count; successes >= below; --successes) {
        chance += term;
        term *= static_cast<double>(successes) / static_cast<double>(count - successes + 1);
    }
    return chance;
}

Eigen::Index axes_for_variance(const Corpus& corpus, double share) {
    const Eigen::Index dimension = corpus.points().cols();
    for (Eigen::Index count = 200;; count *= 2) {
        const Eigen::VectorXd shares =
            numerics::PrincipalComponents(corpus.points(), std::min(count, dimension)).shares();
        double carried = 0;
        for (Eigen::Index axis = 0; axis < shares.size(); ++axis) {
            carried += shares(axis);
            if (carried >= share || axis + 1 == dimension) {
                return axis + 1;
            }
        }
    }
}

} // namespace scalelaw::experiments
