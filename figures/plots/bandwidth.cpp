#include "experiments/embeddings/bandwidth_rule.hpp"
#include "figures/plots/plots.hpp"
#include "queries/output/terminal.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace scalelaw::figures {
namespace {

constexpr std::string_view bandwidth_script =
#include "figures/plots/bandwidth.gp.inc"
    ;

Table bandwidth_data(const Inputs& inputs) {
    constexpr double mass = 0.035;
    const std::vector scales{0.25, 0.15, 0.08};
    Table table({"corpus", "scale", "bandwidth", "auc"});
    table.label("corpora", std::to_string(inputs.settings.corpora.size()));
    table.label("scales", fmt::format("{}", fmt::join(scales, " ")));
    int number = 0;
    for (const auto& corpus : inputs.settings.corpora) {
        const std::string index = std::to_string(++number);
        table.label("name_" + index, queries::clipped(corpus->name(), longest_key_entry));
        const experiments::Corpus reduced = corpus->reduced();
        for (const double scale : scales) {
            const auto curve =
                mean_bandwidth_curve(reduced, {scale, mass}, numerics::Seed(inputs.settings.seed)["peaks"]);
            for (std::size_t step = 0; step < curve.auc.size(); ++step) {
                table.add(fmt::format("blob_{}_{}", index, scale),
                          {index, significant(scale, 3), significant(curve.bandwidths[step], 4),
                           places(curve.auc[step], 3)},
                          corpus->name());
            }
        }
    }
    return table;
}

} // namespace

Figure bandwidth_figure() {
    return {.name = "bandwidth",
            .caption = "The AUC of MMD against its bandwidth σ, for blobs of mass 0.035 and three radii ε. "
                       "Each curve is the mean over 10 references with 100 windows a side. Dotted lines mark "
                       "σ = ε, where the paper's rule puts the peak.",
            .claims = {"detection.calibration", "detection.two-peaks"},
            .compute = bandwidth_data,
            .script = bandwidth_script,
            .takes = Takes::embeddings};
}

} // namespace scalelaw::figures
