#include "figures/plots/plots.hpp"
#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/interval.hpp"
#include "theory/legendre/resolution.hpp"

namespace scalelaw::figures {
namespace {

constexpr std::string_view legendre_fit_script =
#include "figures/plots/legendre_fit.gp.inc"
    ;

void add_resolution(Table& table, const std::string& series, const theory::ResolutionCurve& curve) {
    table.label(series + "_prefactor", numerics::decimal(curve.fit.prefactor, 3));
    table.label(series + "_exponent", places(-numerics::to_double(curve.fit.exponent), 2));
    for (std::size_t index = 0; index < curve.scales.size(); ++index) {
        const Rational& scale = curve.scales[index];
        const Interval fitted = curve.fit.prefactor * exp(curve.fit.exponent * log(numerics::enclose(scale)));
        table.add(series, {numerics::exact_text(scale), std::to_string(curve.degrees[index]),
                           numerics::decimal(fitted, 5)});
    }
}

Table legendre_fit_data(const Inputs& /*inputs*/) {
    Table table({"scale", "degree", "fitted_degree"});
    add_resolution(table, "paper", theory::resolution_curve(theory::paper_resolution_scales()));
    add_resolution(table, "fixed", theory::resolution_curve(theory::fine_resolution_scales()));
    add_resolution(table, "relative",
                   theory::resolution_curve(theory::relative_resolution_scales(), {.relative = true}));
    return table;
}

} // namespace

Figure legendre_fit_figure() {
    return {.name = "legendre-fit",
            .caption = "The degree at which a ring and a disk of radius ε part in the Legendre basis, with "
                       "fitted powers. The paper's range is shaded. Beyond it the same threshold gives the "
                       "exponent 2/3, and only a relative threshold gives 1.",
            .claims = {"legendre.exponent", "legendre.fit"},
            .compute = legendre_fit_data,
            .script = legendre_fit_script};
}

} // namespace scalelaw::figures
