#include "experiments/matching/experiments.hpp"
#include "numerics/random/replicates.hpp"
#include "numerics/statistics/summary.hpp"
#include "proofs_check/claims/topics.hpp"
#include "proofs_check/framework/sampled.hpp"

#include <fmt/format.h>

namespace scalelaw::proofs_check {
namespace {

using experiments::MatchingExperiment;
using experiments::MatchingLevel;
using experiments::MatchingOutcome;
using numerics::measured;

/// A feature has returned when its bar is this share of the target's.
constexpr double returned_ratio = 0.5;

std::vector<MatchingOutcome> matched(const MatchingExperiment& experiment, MatchingLevel level,
                                     const Settings& settings) {
    return experiments::run_matching(experiment, level, numerics::Seed(settings.seed), settings.replicates);
}

std::vector<double> bar_ratios(const std::vector<MatchingOutcome>& outcomes) {
    return measured(outcomes, &MatchingOutcome::ratio);
}

std::string ratio_name(const MatchingExperiment& experiment, MatchingLevel level) {
    return fmt::format("{}, H{} ratio through {}", experiment.name, experiment.homology, name_of(level));
}

/// The feature stays hidden at each level before `returns`, and is back at that one.
/// Gives the ratios at each of those levels.
std::vector<std::vector<double>> check_return(const Checks& check, const MatchingExperiment& experiment,
                                              MatchingLevel returns, const Settings& settings) {
    std::vector<std::vector<double>> ratios;
    for (const MatchingLevel level : experiments::matching_levels) {
        if (level <= returns) {
            ratios.push_back(bar_ratios(matched(experiment, level, settings)));
            (level < returns ? check_mean_below : check_mean_above)(check, ratio_name(experiment, level),
                                                                    ratios.back(), returned_ratio);
        }
    }
    return ratios;
}

void tradeoff_loop(const Checks& check, const Printed& paper, const Settings& settings) {
    const auto ratios = check_return(check, experiments::tradeoff_loop, MatchingLevel::kurtosis, settings);
    check.that("the printed ratios show the return", less(paper["before_kurtosis"].value, returned_ratio) &&
                                                         less(returned_ratio, paper["with_kurtosis"].value));
    check_printed_draw(check, "ratio with kurtosis", ratios.back(), paper["with_kurtosis"]);
    check_printed_draw(check, "ratio before kurtosis", ratios[ratios.size() - 2], paper["before_kurtosis"]);
}

void tradeoff_dimensions(const Checks& check, const Printed& /*paper*/, const Settings& settings) {
    for (const MatchingExperiment* experiment : {&experiments::disk_to_circle, &experiments::ball_to_sphere,
                                                 &experiments::segment_to_near_clusters}) {
        check_return(check, *experiment, MatchingLevel::kurtosis, settings);
    }
    check_return(check, experiments::segment_to_far_clusters, MatchingLevel::covariance, settings);
    const auto dilated = experiments::run_affine_matching(experiments::segment_to_far_clusters,
                                                          numerics::Seed(settings.seed), settings.replicates);
    const Checks instead = check.as(Role::reinterprets);
    check_mean_below(instead, "far clusters by an affine map, ‖ΔΣ‖",
                     measured(dilated, &MatchingOutcome::covariance_gap), 1e-12);
    check_mean_below(instead, "far clusters by an affine map, H0 ratio", bar_ratios(dilated), returned_ratio);
    check.headline("H0 forced at Σ", "only by Adam");
}

/// The AUC of kurtosis on clouds drawn from the replicates, 16 a side.
std::vector<double> kurtosis_aucs(const std::vector<MatchingOutcome>& outcomes, const Settings& settings) {
    const auto one_auc = [&](numerics::RandomStream& stream) {
        constexpr std::size_t side = 16;
        // No cloud is compared with its own target.
        const std::vector<std::size_t> chosen = stream.choose(2 * side, outcomes.size());
        std::vector<double> targets(side);
        std::vector<double> results(side);
        for (std::size_t index = 0; index < side; ++index) {
            targets[index] = outcomes[chosen[index]].target_kurtosis;
            results[index] = outcomes[chosen[side + index]].kurtosis;
        }
        return numerics::two_sided_auc(targets, results);
    };
    return numerics::replicate(numerics::Seed(settings.seed)["kurtosis AUC"], settings.replicates, one_auc);
}

void conjecture_hidden_loop(const Checks& check, const Printed& paper, const Settings& settings) {
    const auto outcomes = matched(experiments::hidden_loop, MatchingLevel::neighbours, settings);
    check_printed_draw(check, "H1 ratio", bar_ratios(outcomes), paper["ratio"]);
    check.that("the printed numbers show a match and a broken loop",
               less(paper["ratio"].value, returned_ratio) && less(paper["neighbour_rmse"].value, 1e-3) &&
                   less(paper["covariance_gap"].value, 1e-3));
    check_printed_draw(check, "k-NN RMSE", measured(outcomes, &MatchingOutcome::neighbour_rmse),
                       paper["neighbour_rmse"]);
    const auto gaps = measured(outcomes, &MatchingOutcome::covariance_gap);
    check_printed_draw(check, "‖ΔΣ‖", gaps, paper["covariance_gap"]);
    check_mean_below(check, "‖ΔΣ‖ is zero to four places", gaps, 5e-5);
    check_mean_above(check, "kurtosis tells these clouds from circles, AUC",
                     kurtosis_aucs(outcomes, settings), 0.95);
}

void conjecture_residual(const Checks& check, const Printed& paper, const Settings& settings) {
    const auto outcomes = matched(experiments::residual_loop, MatchingLevel::kurtosis, settings);
    const auto kurtosis_gap = [](const MatchingOutcome& outcome) {
        return std::abs(outcome.kurtosis - outcome.target_kurtosis);
    };
    check_printed_draw(check, "|Δb|", measured(outcomes, kurtosis_gap), paper["kurtosis_gap"]);
    check_printed_draw(check, "AUC of kurtosis", kurtosis_aucs(outcomes, settings), paper["auc"]);
    check.that("the printed AUC shows detection (at least 0.9)",
               at_most(Rational(9, 10), paper["auc"].value));
    check_mean_above(check.as(Role::reinterprets), "in this run the loop is back, H1 ratio",
                     bar_ratios(outcomes), returned_ratio);
}

} // namespace

std::vector<Claim> matching_claims() {
    return {
        {.id = "tradeoff.loop",
         .section = "3",
         .statement = "A broken loop that is made to match a circle stays broken under the mean, the "
                      "covariance and the k-NN distances, and closes when kurtosis is added.",
         .method = "150 points with noise 0.02, from the arc between the angles 1 and 2π - 1, by 2500 steps "
                   "of Adam at each level, as in the paper's experiments. The ratio is the longest H1 bar "
                   "over the circle's.",
         .run = tradeoff_loop},
        {.id = "tradeoff.dimensions",
         .section = "3",
         .statement = "Under matching, H1 and H2 return with kurtosis. H0 returns with the covariance if "
                      "the clusters raise the variance, and otherwise with kurtosis: topology is forced at "
                      "the lowest moment that the change perturbs.",
         .method = "2000 steps of Adam at each level: disk to circle (150 points) and ball to sphere (110), "
                   "with noise 0.03, and [-1.3, 1.3] to clusters of width 0.12 at ±1.3 or ±0.75 (150). "
                   "Inferred: the clusters lie on a line, and the filled shapes have radius 1. A feature "
                   "has returned when the mean ratio of longest bars passes 1/2.",
         .correction = "All four thresholds are reproduced, but the covariance does not force H0. Dilating "
                       "the segment matches the mean and the covariance exactly and opens no gap. The gap "
                       "comes from Adam, which moves every point outwards at nearly one speed however small "
                       "its gradient, and so tears the segment at its middle.",
         .run = tradeoff_dimensions},
        {.id = "conjecture.hidden-loop",
         .section = "4",
         .statement = "A broken loop can match a circle's mean, covariance and k-NN distances to numerical "
                      "zero and stay broken.",
         .method = "160 points with noise 0.02, from the arc between the angles 0.9 and 2π - 0.9, by 4000 "
                   "steps of Adam without the kurtosis term, as in the paper's experiments.",
         .run = conjecture_hidden_loop},
        {.id = "conjecture.residual",
         .section = "4",
         .statement = "Optimised loops leave a residual in kurtosis, which detects them even when it is "
                      "small.",
         .method = "The clouds of conjecture.hidden-loop, but 1500 steps with the kurtosis term, as in the "
                   "paper's experiments. Each AUC is from 16 clouds a side, drawn from the replicates.",
         .correction =
             "The small residual comes from another run than the hidden loop. In this one the loop has "
             "closed again, so nothing is hidden; the hidden loop's own |Δb| is about 100 times larger.",
         .run = conjecture_residual},
    };
}

} // namespace scalelaw::proofs_check
