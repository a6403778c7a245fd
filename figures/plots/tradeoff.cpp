#include "experiments/matching/experiments.hpp"
#include "figures/plots/plots.hpp"
#include "numerics/random/replicates.hpp"
#include "numerics/statistics/summary.hpp"

namespace scalelaw::figures {
namespace {

constexpr std::string_view tradeoff_script =
#include "figures/plots/tradeoff.gp.inc"
    ;

Table tradeoff_data(const Inputs& inputs) {
    const int replicates = inputs.settings.replicates;
    // No claim rests on the last level, and a replicate of it costs four times all the others together.
    const int last_replicates = std::max(2, replicates / 4);
    Table table({"level", "mean_ratio", "quantile_05", "quantile_95"});
    table.label("replicates", std::to_string(replicates));
    table.label("last_replicates", std::to_string(last_replicates));
    for (const experiments::MatchingLevel level : experiments::matching_levels) {
        const auto outcomes = experiments::run_matching(
            experiments::tradeoff_loop, level, numerics::Seed(inputs.settings.seed),
            level == experiments::MatchingLevel::pairwise ? last_replicates : replicates);
        const auto ratios = numerics::measured(outcomes, &experiments::MatchingOutcome::ratio);
        table.add("loop",
                  {std::to_string(static_cast<int>(level) + 1), places(numerics::summarise(ratios).mean, 2),
                   places(numerics::quantile(ratios, 0.05), 2), places(numerics::quantile(ratios, 0.95), 2)},
                  std::string(name_of(level)));
    }
    return table;
}

} // namespace

Figure tradeoff_figure() {
    return {.name = "tradeoff",
            .caption = "A broken loop is moved to match ever more statistics of a circle. Its longest H₁ "
                       "bar, over the circle's, stays short until kurtosis is matched. The paper's Fig. 4, "
                       "with a band over replicates.",
            .claims = {"tradeoff.loop", "conjecture.hidden-loop"},
            .compute = tradeoff_data,
            .script = tradeoff_script};
}

} // namespace scalelaw::figures
