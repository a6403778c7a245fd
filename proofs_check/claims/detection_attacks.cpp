#include "proofs_check/claims/detection_auc.hpp"
#include "proofs_check/claims/topics.hpp"
#include "proofs_check/framework/sampled.hpp"

#include <fmt/format.h>

// Sections 6.2 to 6.4 and 6.9: which detector sees which attack.

namespace scalelaw::proofs_check {
namespace {

using experiments::Attack;
using enum experiments::Detector;

experiments::DetectorScores scores_under(const Replication& run, Attack attack,
                                         const std::vector<experiments::Detector>& detectors,
                                         std::size_t attacked = 300) {
    return score_attack(run.corpus().reduced(), attack, detectors, {300, attacked}, run.seed()["attack"]);
}

void first_pass(const Replication& run) {
    for (const Attack attack : {Attack::collapse, Attack::off_manifold}) {
        const auto scores = scores_under(run, attack, {covariance_drift, landscape});
        const auto named = [&](Conclusion conclusion) {
            conclusion.statement = fmt::format("{}: {}", name_of(attack), conclusion.statement);
            return conclusion;
        };
        run.test(named(catches("covariance_drift", scores, covariance_drift)));
        run.test(doubted(named(misses("landscape", scores, landscape))));
    }
}

void covariance_preserving_attack(const Replication& run) {
    const auto scores = scores_under(
        run, Attack::covariance_preserving,
        {covariance_drift, mahalanobis, mean_radius, neighbours, kurtosis, total_persistence, landscape});
    run.test(catches("kurtosis", scores, kurtosis));
    run.test(misses("covariance_drift", scores, covariance_drift));
    run.test(catches("mahalanobis", scores, mean_radius));
    run.test(misses("mean_squared_radius", scores, mahalanobis));
    run.test(at_least(0.8, "k-NN catches it, by AUC", measured_auc("neighbours", scores, neighbours)));
    run.test(catches("total_persistence", scores, total_persistence));
    run.test(exceeds("total persistence has a higher AUC than the landscape",
                     {"total_persistence", scores.auc(total_persistence)},
                     measured_auc("landscape", scores, landscape)));
}

void interval_robustness(const Replication& run) {
    const auto scores =
        scores_under(run, Attack::covariance_preserving, {kurtosis, landscape, total_persistence});
    const auto interval = [&](experiments::Detector detector) {
        return scores.auc_estimate(detector, run.seed()["intervals"]).interval;
    };
    const double kurtosis_low = interval(kurtosis).low;
    run.test(exceeds("the lower end of kurtosis's AUC interval clears the upper end of the landscape's",
                     {"kurtosis_low", kurtosis_low}, {"landscape_high", interval(landscape).high}));
    run.test(
        {"it is at most 0.03 above the upper end for total persistence",
         [](auto x) { return x[0] <= x[1] + 0.03; },
         {{"kurtosis_low", kurtosis_low}, {"total_persistence_high", interval(total_persistence).high}}});
}

void circle_and_disk(const Checks& check, const Printed& paper, const Settings& settings) {
    const experiments::Scores aucs =
        experiments::circle_and_disk_aucs({covariance_drift, landscape, neighbours}, settings.replicates,
                                          numerics::Seed(settings.seed)["circle and disk"]);
    check_printed_draw(check, "AUC of covariance drift", aucs.at(covariance_drift),
                       paper["covariance_drift"]);
    check_printed_draw(check, "AUC of the landscape", aucs.at(landscape), paper["landscape"]);
    check_printed_draw(check, "AUC of k-NN", aucs.at(neighbours), paper["neighbours"]);
    check.that("the printed AUCs show a miss (at most 0.75) and two catches (at least 0.9)",
               at_most(paper["covariance_drift"].value, Rational(3, 4)) &&
                   at_most(Rational(9, 10), std::min(paper["landscape"].value, paper["neighbours"].value)));
    check_mean_below(check, "covariance drift misses the disk", aucs.at(covariance_drift), 0.9);
}

void bandwidth_decides(const Replication& run) {
    const auto scores = scores_under(run, Attack::covariance_preserving, {mmd_median, mmd_matched, energy});
    run.test(misses("mmd_median", scores, mmd_median));
    run.test(catches("mmd_matched", scores, mmd_matched));
    run.test(exceeds("it has a higher AUC than energy distance, which has no bandwidth",
                     {"matched", scores.auc(mmd_matched)}, measured_auc("energy", scores, energy)));
}

void adaptive_adversary(const Replication& run) {
    const Attack attack = Attack::adaptive_converged;
    const auto scores = scores_under(
        run, attack,
        {covariance_drift, neighbours, kurtosis, landscape, total_persistence, mmd_matched, ks_radial}, 100);
    run.test(catches("mmd_matched", scores, mmd_matched));
    run.test(catches("ks_radial", scores, ks_radial));
    run.test(misses("covariance_drift", scores, covariance_drift));
    run.test(misses("neighbours", scores, neighbours));
    run.test(misses("kurtosis", scores, kurtosis));
    run.test(misses("landscape", scores, landscape));
    run.test(at_most(0.5, "total persistence has a low recall at 1% false positives",
                     {"total_persistence_recall", scores.recall(total_persistence, 0.01)}));
    const auto residuals = attack_residuals(run.corpus().reduced(), attack, 5, run.seed()["residuals"]);
    run.test(at_most(0.005, "the adversary matches the covariance, in squared medians",
                     {"covariance_residual", residuals.covariance}));
    run.test(at_most(0.005, "the adversary matches the kurtosis", {"kurtosis_residual", residuals.kurtosis}));
}

void mmd_aware_adversary(const Replication& run) {
    const auto scores = scores_under(
        run, Attack::mmd_aware, {covariance_drift, neighbours, kurtosis, total_persistence, mmd_matched}, 40);
    run.test(doubted(catches("mmd_matched", scores, mmd_matched)));
    run.test(doubted(catches("covariance_drift", scores, covariance_drift)));
    run.test(misses("kurtosis", scores, kurtosis));
    run.test(misses("neighbours", scores, neighbours));
    run.test(misses("total_persistence", scores, total_persistence));
    const auto residuals =
        attack_residuals(run.corpus().reduced(), Attack::mmd_aware, 3, run.seed()["residuals"]);
    run.test(at_most(0.1, "the attack fails, for its points end this many medians from the original ones",
                     {"displacement", residuals.displacement}));
}

} // namespace

std::vector<Claim> detection_attack_claims() {
    return {
        {.id = "detection.first-pass",
         .section = "6.2",
         .statement = "On collapse and off-manifold injection, covariance drift is perfect and the "
                      "landscape is at chance.",
         .method = "300 windows a side, reduced to 9 dimensions. The injection is inferred: a tenth of the "
                   "points go to 1.5 medians from the mean.",
         .correction = "Covariance drift is perfect and is never beaten, but the landscape is well above "
                       "chance.",
         .run = on_each_corpus(first_pass)},
        {.id = "detection.table-1",
         .section = "6.2",
         .statement = "An attack that restores mean and covariance blinds covariance drift, and no other "
                      "cheap detector.",
         .method = "300 windows a side. Mahalanobis is read as the mean radius: the mean squared radius "
                   "depends on mean and covariance alone, so it is blind too.",
         .run = on_each_corpus(covariance_preserving_attack)},
        {.id = "detection.circle-disk",
         .section = "6.3",
         .statement = "A circle and a disk of equal covariance blind covariance drift, but neither the "
                      "landscape nor k-NN.",
         .method = "Replicates of the whole experiment: 12 reference windows and 20 a side, of 200 points "
                   "with normal noise 0.02 (sizes and noise inferred).",
         .run = circle_and_disk},
        {.id = "detection.bandwidth",
         .section = "6.4",
         .statement = "MMD misses the covariance-preserving attack at the median bandwidth, and catches it "
                      "at a quarter of it.",
         .method = "300 windows a side, against 200 reference points.",
         .run = on_each_corpus(bandwidth_decides)},
        {.id = "detection.adaptive",
         .section = "6.4",
         .statement = "An adversary that matches mean, covariance, neighbours and kurtosis evades them and "
                      "persistence, but not MMD.",
         .method = "300 healthy and 100 attacked windows; 2500 Adam steps, with weights 100 and 200 on mean "
                   "and covariance (inferred: 1200 steps with weights 1 leave the covariance far from the "
                   "printed residual).",
         .run = on_each_corpus(adaptive_adversary)},
        {.id = "detection.mmd-aware",
         .section = "6.4",
         .statement = "An adversary that also minimises MMD is still caught by it, and loses its cover of "
                      "the covariance.",
         .method = "300 healthy and 40 attacked windows; 2500 Adam steps. The MMD is taken to the window "
                   "before the attack (inferred).",
         .correction = "The attack does fail, but in another way: the optimiser puts the points back where "
                       "they were, so neither MMD nor covariance drift has anything left to catch.",
         .run = on_each_corpus(mmd_aware_adversary)},
        {.id = "detection.table-4",
         .section = "6.9",
         .statement = "By bootstrap intervals, kurtosis beats the landscape but not total persistence.",
         .method = "The covariance-preserving attack, 300 windows a side, and 95% intervals from 400 "
                   "resamples.",
         .run = on_each_corpus(interval_robustness)},
    };
}

} // namespace scalelaw::proofs_check
