#include "proofs_check/claims/topics.hpp"
#include "proofs_check/framework/replication.hpp"

#include "experiments/embeddings/bandwidth_rule.hpp"
#include "numerics/core/errors.hpp"
#include "numerics/statistics/summary.hpp"

#include <fmt/format.h>

#include <cmath>

// Section 6.5: the law as a rule for the bandwidth.

namespace scalelaw::proofs_check {
namespace {

constexpr std::array blob_scales{0.25, 0.15, 0.08};

/// The median, shown with the quartiles; not a number if there are no values, which fails any conclusion.
Measured measured_median(std::string name, const std::vector<double>& values) {
    if (values.empty()) {
        return {std::move(name), std::nan(""), "(no estimate)"};
    }
    return {std::move(name), numerics::median(values),
            fmt::format("(quartiles {:.2f}, {:.2f}; n = {})", numerics::quantile(values, 0.25),
                        numerics::quantile(values, 0.75), values.size())};
}

Conclusion within(double low, double high, const std::string& statement, Measured number) {
    return {fmt::format("{} (from {} to {})", statement, low, high),
            [=](auto x) { return x[0] >= low && x[0] <= high; },
            {std::move(number)}};
}

void bandwidth_follows_scale(const Replication& run) {
    const experiments::Corpus corpus = run.corpus().reduced();
    const auto ratios = [&](experiments::Overlap overlap) {
        std::vector<double> found;
        for (std::size_t index = 0; index < blob_scales.size(); ++index) {
            for (const auto& curve :
                 identified_curves(corpus, blob_scales[index], 12, overlap, run.seed()["ratio"][index])) {
                found.push_back(curve.best_bandwidth() / blob_scales[index]);
            }
        }
        return found;
    };
    run.test(within(0.5, 2, "the median of σ*/ε is of order one",
                    measured_median("ratio", ratios(experiments::Overlap::shared_rows))));
    run.test(within(0.4, 2.5, "also if no window repeats a row of the reference",
                    measured_median("fresh_ratio", ratios(experiments::Overlap::fresh_rows))));
}

void two_peaks(const Replication& run) {
    const experiments::Blob blob{0.25, 0.035};
    const experiments::BandwidthCurve curve =
        mean_bandwidth_curve(run.corpus().reduced(), blob, run.seed()["peaks"]);
    run.test(within(0.5, 2, "the AUC peaks near σ = ε", {"peak_ratio", curve.best_bandwidth() / blob.scale}));
    const auto cloud_scale = std::ranges::lower_bound(curve.bandwidths, 0.8);
    const double second =
        *std::max_element(curve.auc.begin() + (cloud_scale - curve.bandwidths.begin()), curve.auc.end());
    run.test(doubted({"the AUC near the median distance is within 0.04 of that peak",
                      [](auto x) { return x[1] >= x[0] - 0.04; },
                      {{"first_peak", curve.auc[curve.best()]}, {"second_peak", second}}}));
}

void resolution_floor(const Replication& run) {
    const experiments::FloorFit fit = fit_resolution_floor(run.corpus().reduced(), run.seed()["floor"]);
    run.test(exceeds("a floor at the neighbour spacing fits σ* worse than σ* = cε, by rms error",
                     {"floor_error", fit.floor_error},
                     {"proportional_error", fit.proportional_error, fmt::format("(c = {:.2f})", fit.slope)}));
    run.test(doubted(
        {"σ*/ε does not rise by a fifth as ε falls through 0.86, 0.41 and 0.28 spacings",
         [](auto x) { return x[2] < 1.2 * x[0]; },
         {{"coarse_ratio", fit.ratios[0]}, {"middle_ratio", fit.ratios[1]}, {"fine_ratio", fit.ratios[2]}}}));
}

void scale_estimate(const Replication& run) {
    constexpr std::size_t repetitions = 12;
    const experiments::Corpus corpus = run.corpus().reduced();
    std::vector<double> overshoots;
    std::vector<double> aucs;
    std::vector<double> compared;
    for (std::size_t trial = 0; trial < repetitions * blob_scales.size(); ++trial) {
        const experiments::Blob blob{blob_scales[trial % blob_scales.size()], 0.05};
        const numerics::Seed seed = run.seed()["estimate"][trial];
        const double estimate = neighbour_excess_scale(corpus, blob, seed["excess"]);
        overshoots.push_back(estimate / blob.scale);
        aucs.push_back(
            bandwidth_curve(corpus, blob, {estimate / 2}, 14, experiments::Overlap::shared_rows, seed)
                .auc[0]);
        if (const auto scale = compared_scale(corpus, blob, seed["compare"])) {
            compared.push_back(*scale / blob.scale);
        }
    }
    run.test(
        within(1.2, 3, "the estimate overshoots ε by a factor", measured_median("overshoot", overshoots)));
    run.test(at_least(0.9, "half of it is a good bandwidth, by AUC", measured_median("auc", aucs)));
    run.test(within(0.85, 1.15, "the scale that `compare` reports is ε times",
                    measured_median("compared", compared)),
             Role::sharpens);
}

} // namespace

std::vector<Claim> detection_calibration_claims() {
    return {
        {.id = "detection.calibration",
         .section = "6.5",
         .statement = "MMD sees a blob of radius ε best at a bandwidth σ* of about ε.",
         .method = "ε = 0.25, 0.15 and 0.08 medians; 24 bandwidths; 14 windows a side; the first mass whose "
                   "best AUC is interior and from 0.85 to 0.995; 12 repetitions.",
         .run = on_each_corpus(bandwidth_follows_scale)},
        {.id = "detection.two-peaks",
         .section = "6.5",
         .statement = "The AUC has two peaks of about equal height: at the blob's scale and at the cloud's.",
         .method = "ε = 0.25 medians and mass 0.035; the mean curve of 10 references, with 100 windows a "
                   "side each.",
         .correction = "With enough windows there is one peak, near ε, and then a lower plateau. On 14 "
                       "windows noise can lift the plateau above the peak.",
         .run = on_each_corpus(two_peaks)},
        {.id = "detection.floor",
         .section = "6.5",
         .statement = "σ* stays proportional to ε below the spacing of the points, with no floor.",
         .method = "Three scales below the median neighbour distance; σ* from the mean of the identified "
                   "curves of 24 repetitions.",
         .correction = "There is no floor at the spacing, but σ* falls more slowly than ε: the trend that "
                       "the paper withdraws is there.",
         .run = on_each_corpus(resolution_floor)},
        {.id = "detection.scale-estimate",
         .section = "6.5",
         .statement = "The radius of greatest neighbour excess overshoots ε, and half of it is a good "
                      "bandwidth.",
         .method = "Mass 0.05 at three scales, 12 repetitions. Each point counts as its own neighbour "
                   "(inferred).",
         .correction = "A ball fitted at the strongest probe, as `scalelaw compare` does, gives ε itself, "
                       "from a single window.",
         .run = on_each_corpus(scale_estimate)},
    };
}

} // namespace scalelaw::proofs_check
