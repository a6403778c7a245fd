#include "figures/plots/plots.hpp"
#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/interval.hpp"
#include "numerics/parallel/parallel.hpp"
#include "theory/contrast/anywhere.hpp"
#include "theory/contrast/law.hpp"

namespace scalelaw::figures {

namespace {

constexpr std::string_view place_width_script =
#include "figures/plots/place_width.gp.inc"
    ;

Table place_width_data(const Inputs& inputs) {
    constexpr int steps = 40;
    const Rational scale = inputs.scale.value_or(Rational(1, 10));
    const Rational mass = inputs.mass.value_or(numerics::power_of_ten(-6));
    Table table({"x", "degree"});
    table.label("scale", numerics::exact_text(scale));
    table.label("mass", numerics::exact_text(mass));
    table.label("bound", numerics::decimal(theory::paper_bound(scale, mass), 5));
    const auto add = [&](const std::string& series, int count, const auto& site_at) {
        const auto degrees = numerics::parallel_map(count, [&](std::size_t step) {
            return theory::sharp_degree(scale, mass, site_at(Rational(step, steps))).degree.value();
        });
        for (int step = 0; step < count; ++step) {
            table.add(series, {numerics::exact_text(Rational(step, steps)), degrees[step].str()});
        }
    };
    add("point", steps + 1, [](const Rational& place) { return theory::Site{place}; });
    add("wide", steps + 1, [&](const Rational& place) { return theory::Site{place, scale * 4 / 5}; });
    add("centre", steps - 1, [&](const Rational& share) { return theory::Site{0, share * scale}; });
    add("end", steps - 1, [&](const Rational& share) { return theory::Site{1, share * scale}; });
    return table;
}

} // namespace

Figure place_width_figure() {
    return {.name = "place-width",
            .caption = "The sharp degree on [−1, 1]. Above: it falls towards an end, to below the paper's "
                       "bound. Below: it rises without bound as the feature's width w nears the scale ε.",
            .claims = {"law.wide", "law.anywhere"},
            .compute = place_width_data,
            .script = place_width_script,
            .has_scale = true,
            .has_mass = true};
}

} // namespace scalelaw::figures
