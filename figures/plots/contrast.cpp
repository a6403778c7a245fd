#include "figures/plots/plots.hpp"
#include "numerics/core/errors.hpp"
#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/interval.hpp"
#include "theory/contrast/extremal.hpp"
#include "theory/contrast/law.hpp"
#include "theory/contrast/witness.hpp"
#include <fmt/format.h>

namespace scalelaw::figures {
namespace {

constexpr std::string_view contrast_script =
#include "figures/plots/contrast.gp.inc"
    ;

void add_atoms(Table& table, const std::string& measure, const std::vector<theory::Atom>& atoms) {
    for (const theory::Atom& atom : atoms) {
        table.add(measure,
                  {places(numerics::to_double(atom.position), 5), "", numerics::decimal(atom.weight, 5)});
    }
}

Table contrast_data(const Inputs& inputs) {
    constexpr int steps = 200;
    const Rational scale = inputs.scale.value_or(Rational(1, 5));
    const Integer sharp = theory::worst_case_degree(scale, inputs.mass.value_or(Rational(1, 3)));
    if (sharp > steps / 2) {
        throw numerics::InputError(
            fmt::format("the figure contrast shows degrees up to {}, and this scale and mass need {}",
                        steps / 2, sharp.str()));
    }
    const int degree = sharp.convert_to<int>();
    Table table({"x", "polynomial", "mass"});
    table.label("scale", numerics::exact_text(scale));
    table.label("edge", significant(numerics::to_double(scale), 5));
    table.label("degree", std::to_string(degree));
    table.label("contrast", numerics::decimal(theory::contrast(scale, degree), 3));
    table.label("hidden_mass", numerics::decimal(theory::hidden_mass(scale, degree), 3));
    const theory::HidingPair pair = theory::optimal_pair(scale, {}, degree);
    add_atoms(table, "mu", pair.with_feature);
    add_atoms(table, "nu", pair.without_feature);
    for (int step = -steps; step <= steps; ++step) {
        const Rational x(step, steps);
        const Interval value = theory::extremal_value(scale * scale, degree / 2, x * x);
        table.add("extremal", {numerics::exact_text(x), places(numerics::to_double(value), 5)});
    }
    return table;
}

} // namespace

Figure contrast_figure() {
    return {.name = "contrast",
            .caption = "Why the sharp law is sharp. Above: the polynomial with the highest peak among those "
                       "bounded by 1 outside (−ε, ε). Below: two measures on its extrema with equal moments "
                       "through its degree. μ has mass f* at 0, and ν has none in (−ε, ε).",
            .claims = {"chebyshev.contrast", "law.centre", "chebyshev.ratio"},
            .compute = contrast_data,
            .script = contrast_script,
            .has_scale = true,
            .has_mass = true};
}

} // namespace scalelaw::figures
