#include "experiments/embeddings/experiment.hpp"
#include "figures/plots/plots.hpp"
#include "queries/output/terminal.hpp"

namespace scalelaw::figures {
namespace {

constexpr std::string_view detectors_script =
#include "figures/plots/detectors.gp.inc"
    ;

Table detectors_data(const Inputs& inputs) {
    using enum experiments::Detector;
    // In the order of the script's axis.
    const std::vector detectors{covariance_drift, mahalanobis, mean_radius, neighbours,       kurtosis,
                                mmd_median,       mmd_matched, landscape,   total_persistence};
    const numerics::Seed seed(inputs.settings.seed);
    Table table({"corpus", "dimension", "row", "auc", "low", "high"});
    table.label("corpora", std::to_string(inputs.settings.corpora.size()));
    int number = 0;
    for (const auto& corpus : inputs.settings.corpora) {
        const std::string index = std::to_string(++number);
        const std::string dimension = std::to_string(corpus->points().cols());
        table.label(
            "name_" + index,
            fmt::format("{} (d = {})", queries::clipped(corpus->name(), longest_key_entry), dimension));
        const auto scores = score_attack(corpus->reduced(), experiments::Attack::covariance_preserving,
                                         detectors, {300, 300}, seed["attack"]);
        int row = 0;
        for (const experiments::Detector detector : detectors) {
            const experiments::AucEstimate auc =
                scores.auc_estimate(detector, numerics::Seed(0)["resamples"]);
            table.add(std::string(name_of(detector)),
                      {index, dimension, std::to_string(++row), places(auc.value, 3),
                       places(auc.interval.low, 3), places(auc.interval.high, 3)},
                      corpus->name());
        }
    }
    return table;
}

} // namespace

Figure detectors_figure() {
    return {.name = "detectors",
            .caption = "How well each detector sees a collapse whose mean and covariance have been restored: "
                       "two-sided AUC on 300 windows a side, with 95% bootstrap intervals. The paper's Fig. "
                       "5, on your embeddings.",
            .claims = {"detection.table-1", "detection.table-4", "detection.bandwidth"},
            .compute = detectors_data,
            .script = detectors_script,
            .takes = Takes::embeddings};
}

} // namespace scalelaw::figures
