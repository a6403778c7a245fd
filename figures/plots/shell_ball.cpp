#include "experiments/shapes/samplers.hpp"
#include "figures/plots/plots.hpp"
#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/interval.hpp"
#include "numerics/statistics/moments.hpp"
#include "theory/radial/kurtosis.hpp"

namespace scalelaw::figures {
namespace {

constexpr std::string_view shell_ball_script =
#include "figures/plots/shell_ball.gp.inc"
    ;

void add_radial_shape(Table& table, const std::string& shape, const theory::RadialMoments& radius,
                      const numerics::Cloud& unit_sample) {
    table.label(shape + "_kurtosis", numerics::exact_text(theory::radial_kurtosis(2, radius)));
    table.label(shape + "_sample_kurtosis", places(numerics::mardia_kurtosis(unit_sample), 2));
    const double dilation = 1 / std::sqrt(numerics::to_double(radius(1))); // To E R² = 1.
    for (const auto& point : unit_sample.rowwise()) {
        table.add(shape, {places(dilation * point(0), 3), places(dilation * point(1), 3)});
    }
}

Table shell_ball_data(const Inputs& inputs) {
    constexpr int count = 400;
    numerics::RandomStream stream(numerics::Seed(inputs.settings.seed)["shell and ball"]);
    Table table({"x", "y"});
    add_radial_shape(table, "shell", theory::shell_radius(), experiments::sample_sphere(count, 2, stream));
    add_radial_shape(table, "ball", theory::ball_radius(2), experiments::sample_ball(count, 2, stream));
    return table;
}

} // namespace

Figure shell_ball_figure() {
    return {.name = "shell-ball",
            .caption = "A circle and a disk with one mean and one covariance. The hole shows first in the "
                       "fourth moment, in Mardia's kurtosis b. The paper's Fig. 1.",
            .claims = {"radial.kurtosis", "radial.second-order", "radial.sampled"},
            .compute = shell_ball_data,
            .script = shell_ball_script};
}

} // namespace scalelaw::figures
