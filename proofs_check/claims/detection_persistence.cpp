#include "proofs_check/claims/detection_auc.hpp"
#include "proofs_check/claims/topics.hpp"

#include "numerics/reduction/intrinsic_dimension.hpp"
#include "numerics/statistics/summary.hpp"

#include <fmt/format.h>

// Sections 6.1 and 6.6 to 6.8: what persistence sees in embeddings, and how well it works as an alarm.

namespace scalelaw::proofs_check {
namespace {

using enum experiments::Detector;

experiments::DetectorScores preserving_scores(const Replication& run,
                                              const std::vector<experiments::Detector>& detectors,
                                              experiments::WindowCounts counts,
                                              Eigen::Index dimension = experiments::protocol_dimension) {
    return score_attack(run.corpus().reduced(dimension), experiments::Attack::covariance_preserving,
                        detectors, counts, run.seed()["preserving"]);
}

constexpr std::array swept_dimensions{5, 9, 15, 30, 50};

void require_swept_columns(const Replication& run) {
    if (run.corpus().points().cols() < swept_dimensions.back()) {
        throw MissingData(
            fmt::format("{} has fewer than {} columns", run.corpus().name(), swept_dimensions.back()));
    }
}

void homology_after_reduction(const Replication& run) {
    require_swept_columns(run);
    run.test({"the TwoNN dimension is under a fifth of the axes for 90% of the variance",
              [](auto x) { return 5 * x[0] < x[1]; },
              {{"two_nn", numerics::two_nn_dimension(run.corpus().points())},
               {"axes", static_cast<double>(axes_for_variance(run.corpus(), 0.9))}}});
    const auto median_p = [](std::string name, const experiments::NullPValues& p_values) {
        return Measured{
            std::move(name), numerics::median(p_values.longest_bar),
            fmt::format("({:.2f} by total persistence)", numerics::median(p_values.total_persistence))};
    };
    const auto raw = gaussian_null_test(run.corpus(), 20, 39, run.seed()["raw"]);
    const auto reduced = gaussian_null_test(run.corpus().reduced(), 100, 39, run.seed()["reduced"]);
    run.test(doubted(
        at_least(0.2, "unreduced, H1 is like the null's, by the median p-value", median_p("raw_p", raw))));
    run.test(
        doubted(at_most(0.05, "reduced, a typical window is significant", median_p("reduced_p", reduced))));
    run.test(at_most(0.01, "reduced, most windows are above the null's median, by a sign test",
                     {"sign_p", experiments::sign_test(reduced.longest_bar)}));
    Conclusion sweep{"the median p-value is above 0.05 at each of 9, 15, 30 and 50 dimensions",
                     [](auto x) { return *std::ranges::min_element(x) > 0.05; },
                     {{"null_p_d9", numerics::median(reduced.longest_bar)}}};
    for (const int dimension : std::span(swept_dimensions).last(3)) {
        const auto p_values =
            gaussian_null_test(run.corpus().reduced(dimension), 20, 39, run.seed()["sweep"]);
        sweep.numbers.push_back(
            {fmt::format("null_p_d{}", dimension), numerics::median(p_values.longest_bar)});
    }
    run.test(doubted(sweep));
}

Measured measured_recall(std::string name, const experiments::DetectorScores& scores,
                         experiments::Detector detector) {
    return {std::move(name), scores.recall(detector, 0.01),
            fmt::format("({:.2f} at 5%)", scores.recall(detector, 0.05))};
}

void operating_points(const Replication& run) {
    const auto scores = preserving_scores(
        run, {kurtosis, mmd_matched, ks_radial, total_persistence, neighbours, landscape}, {2000, 200});
    const auto recall_at_least = [&](double bound, std::string name, experiments::Detector detector) {
        return at_least(bound, fmt::format("recall of {} at 1% false positives", name_of(detector)),
                        measured_recall(std::move(name), scores, detector));
    };
    run.test(recall_at_least(0.9, "kurtosis", kurtosis));
    run.test(recall_at_least(0.9, "mmd_matched", mmd_matched));
    run.test(recall_at_least(0.9, "ks_radial", ks_radial));
    run.test(recall_at_least(0.5, "total_persistence", total_persistence));
    run.test(exceeds("kurtosis has a higher recall than k-NN", {"kurtosis", scores.recall(kurtosis, 0.01)},
                     measured_recall("neighbours", scores, neighbours)));
    run.test(doubted(at_most(0.1, "the landscape is unusable even at 5% false positives",
                             {"landscape_at_5_percent", scores.recall(landscape, 0.05),
                              fmt::format("({:.2f} at 1%)", scores.recall(landscape, 0.01))})));
}

void summary_matters(const Replication& run) {
    const auto scores =
        preserving_scores(run, {total_persistence, landscape, entropy, bottleneck}, {2000, 200});
    for (const experiments::Detector other : {landscape, entropy, bottleneck}) {
        const std::string name(name_of(other));
        const auto not_behind = [](auto x) { return x[0] >= x[1] - 0.01; };
        run.test(
            {fmt::format("total persistence is not behind {} in AUC", name),
             not_behind,
             {{"total_auc", scores.auc(total_persistence)}, measured_auc(name + "_auc", scores, other)}});
        run.test({fmt::format("nor in recall at 1% false positives, against {}", name),
                  not_behind,
                  {{"total_recall", scores.recall(total_persistence, 0.01)},
                   measured_recall(name + "_recall", scores, other)}});
    }
    const auto robust = preserving_scores(run, {dtm_total, dtm_landscape}, {200, 200});
    run.test(exceeds("DTM lowers the AUC of total persistence", {"total_auc", scores.auc(total_persistence)},
                     measured_auc("dtm_total_auc", robust, dtm_total)));
    run.test(exceeds("DTM lowers the AUC of the landscape", {"landscape_auc", scores.auc(landscape)},
                     measured_auc("dtm_landscape_auc", robust, dtm_landscape)));
}

void reduction_sweep(const Replication& run) {
    require_swept_columns(run);
    Conclusion rising{"through dimensions 5, 9, 15, 30 and 50, the landscape's AUC is lowest at 5 or 9",
                      [](auto x) { return std::min(x[0], x[1]) < std::min({x[2], x[3], x[4]}); },
                      {}};
    Conclusion total{"total persistence has an AUC of 0.9 or more at 9, 15, 30 and 50",
                     [](auto x) { return *std::ranges::min_element(x) >= 0.9; },
                     {}};
    Conclusion cheap{"so has kurtosis, at 5 too", total.condition, {}};
    for (const int dimension : swept_dimensions) {
        const auto scores =
            preserving_scores(run, {landscape, total_persistence, kurtosis}, {200, 200}, dimension);
        const auto named = [&](std::string_view name) { return fmt::format("{}_d{}", name, dimension); };
        rising.numbers.push_back({named("landscape"), scores.auc(landscape)});
        cheap.numbers.push_back({named("kurtosis"), scores.auc(kurtosis)});
        if (dimension >= experiments::protocol_dimension) {
            total.numbers.push_back({named("total"), scores.auc(total_persistence)});
        }
    }
    for (const Conclusion& conclusion : {rising, total, cheap}) {
        run.test(conclusion);
    }
}

void detection_delays(const Replication& run) {
    constexpr std::size_t horizon = 20;
    const auto scores = preserving_scores(
        run, {kurtosis, mmd_matched, ks_radial, total_persistence, landscape, dtm_landscape},
        {1000, 25 * horizon});
    const auto delay = [&](std::string name, experiments::Detector detector) {
        const experiments::Delay found = scores.delay(detector, 100, horizon);
        return Measured{std::move(name), found.median,
                        fmt::format("({:.0f}% detected)", 100 * found.detected)};
    };
    const auto title = [](experiments::Detector detector) {
        return fmt::format("median delay of {}", name_of(detector));
    };
    run.test(at_most(1, title(kurtosis), delay("kurtosis", kurtosis)));
    run.test(at_most(1, title(mmd_matched), delay("mmd_matched", mmd_matched)));
    run.test(at_most(1, title(ks_radial), delay("ks_radial", ks_radial)));
    run.test(at_most(1, title(total_persistence), delay("total_persistence", total_persistence)));
    run.test(doubted(at_least(horizon + 1, title(landscape), delay("landscape", landscape))));
    run.test(at_least(horizon + 1, title(dtm_landscape), delay("dtm_landscape", dtm_landscape)));
}

} // namespace

std::vector<Claim> detection_persistence_claims() {
    return {
        {.id = "detection.homology",
         .section = "6.1",
         .statement = "Embeddings lie near a manifold of low dimension, and show H1 beyond a Gaussian null "
                      "only once reduced.",
         .method = "100 windows in 9 dimensions and 20 in each other, each among 39 Gaussian clouds of its "
                   "covariance. The statistic is the longest bar (inferred).",
         .correction = "The dimension is low and reduced windows do lean above the null, but a typical one "
                       "is not significant, and in more dimensions, or unreduced, they lean above it as "
                       "much or more.",
         .run = on_each_corpus(homology_after_reduction)},
        {.id = "detection.table-2",
         .section = "6.6",
         .statement = "At a fixed false-positive rate, kurtosis, MMD and KS-radial are perfect and the "
                      "landscape is unusable.",
         .method = "The covariance-preserving attack; thresholds from 2000 healthy windows, recall on 200 "
                   "attacked ones. Costs are left to the benchmarks.",
         .correction = "The cheap detectors are perfect, but the landscape's recall depends on the corpus, "
                       "and can be usable.",
         .run = on_each_corpus(operating_points)},
        {.id = "detection.reduction",
         .section = "6.6",
         .statement = "The landscape improves with the reduction dimension; total persistence and kurtosis "
                      "hardly need to.",
         .method = "The covariance-preserving attack, 200 windows a side.",
         .run = on_each_corpus(reduction_sweep)},
        {.id = "detection.summaries",
         .section = "6.7",
         .statement = "Total persistence is the best summary, and the DTM filtration does not help.",
         .method = "The covariance-preserving attack, on 2000 healthy and 200 attacked windows; 200 a side "
                   "for DTM.",
         .run = on_each_corpus(summary_matters)},
        {.id = "detection.table-3",
         .section = "6.8",
         .statement = "At a run length of 100 the landscapes seldom alarm within 20 windows; the others "
                      "alarm on the first.",
         .method = "25 attacked streams. Thresholds come from 1000 healthy windows, since the paper's 120 "
                   "leave only one above them.",
         .correction = "The others do alarm at once, but on some corpora the Rips landscape also alarms "
                       "within a few windows.",
         .run = on_each_corpus(detection_delays)},
    };
}

} // namespace scalelaw::proofs_check
