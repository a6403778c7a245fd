#include "experiments/shapes/homology.hpp"
#include "figures/plots/plots.hpp"
#include "numerics/parallel/parallel.hpp"
#include "theory/shells/shells.hpp"

namespace scalelaw::figures {
namespace {

constexpr std::string_view shell_frontier_script =
#include "figures/plots/shell_frontier.gp.inc"
    ;

Table shell_frontier_data(const Inputs& /*inputs*/) {
    constexpr int most_shells = 5;
    const theory::RadialLaw disk = theory::UniformBall{2};
    const auto rows = numerics::parallel_map(most_shells, [&](std::size_t index) {
        const int count = static_cast<int>(index) + 1;
        const theory::Shells shells = theory::gauss_shells(disk, count);
        const experiments::HollowAndSolid homology = experiments::shells_and_ball(2, count);
        // Odd moments vanish, and the paper counts only the even ones.
        const int even_order = theory::prove_matching(disk, count).agree_through / 2 * 2;
        return std::vector{std::to_string(count), std::to_string(even_order),
                           std::to_string(shells.separating_degree.value().value()),
                           std::to_string(homology.hollow.betti.value().at(1)),
                           std::to_string(homology.solid.betti.value().at(1))};
    });
    Table table({"shells", "matched_even_order", "separating_degree", "loops_of_shells", "loops_of_disk"});
    for (const auto& row : rows) {
        table.add("gauss", row);
    }
    return table;
}

} // namespace

Figure shell_frontier_figure() {
    return {.name = "shell-frontier",
            .caption =
                "Gauss shells against the disk. Above: the degree that moments need to tell them apart grows "
                "with the number of shells. Below: one barcode counts the shells. The paper's Fig. 3.",
            .claims = {"shells.moments", "shells.homology", "law.count"},
            .compute = shell_frontier_data,
            .script = shell_frontier_script};
}

} // namespace scalelaw::figures
