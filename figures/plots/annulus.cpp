#include "theory/radial/annulus.hpp"
#include "experiments/shapes/sampled_annulus.hpp"
#include "figures/plots/plots.hpp"
#include "numerics/numbers/decimal.hpp"
#include "numerics/persistence/rips.hpp"
#include "numerics/statistics/moments.hpp"

namespace scalelaw::figures {
namespace {

constexpr std::string_view annulus_script =
#include "figures/plots/annulus.gp.inc"
    ;

void add_cloud_and_bars(Table& table, const std::string& shape, const numerics::Cloud& points) {
    constexpr std::size_t shown_bars = 15;
    const numerics::Diagram loops = numerics::rips_loops(points);
    table.label(shape + "_kurtosis", places(numerics::mardia_kurtosis(points), 2));
    table.label(shape + "_longest", places(loops.at(0).length(), 3));
    for (std::size_t rank = 0; rank < std::min(shown_bars, loops.size()); ++rank) {
        table.add(shape + "_bar", {"", "", std::to_string(rank + 1), places(loops[rank].birth, 4),
                                   places(loops[rank].death, 4)});
    }
    for (const auto& point : points.rowwise()) {
        table.add(shape, {places(point(0), 3), places(point(1), 3)});
    }
}

Table annulus_data(const Inputs& inputs) {
    // The first replicate of the claim annulus.sampled.
    numerics::RandomStream stream(numerics::Seed(inputs.settings.seed)["annulus"][std::uint64_t{0}]);
    const auto clouds = experiments::sample_annulus_and_disk(stream);
    Table table({"x", "y", "rank", "birth", "death"});
    table.label("inner_radius", numerics::decimal(theory::annulus_inner_radius(), 4));
    add_cloud_and_bars(table, "annulus", clouds.annulus);
    add_cloud_and_bars(table, "disk", clouds.disk);
    return table;
}

} // namespace

Figure annulus_figure() {
    return {.name = "annulus",
            .caption = "An annulus with the kurtosis b of the disk, 1200 points of each, and their 15 "
                       "longest H₁ bars. The kurtosis cannot tell them apart, and the barcode can.",
            .claims = {"annulus.sampled", "annulus.root", "annulus.moments", "annulus.floor"},
            .compute = annulus_data,
            .script = annulus_script};
}

} // namespace scalelaw::figures
