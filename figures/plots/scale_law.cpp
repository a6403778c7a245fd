#include "figures/plots/plots.hpp"
#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/interval.hpp"
#include "numerics/parallel/parallel.hpp"
#include "queries/output/terminal.hpp"
#include "theory/contrast/law.hpp"
#include "theory/families/catalogue.hpp"
#include "theory/families/comparison.hpp"

namespace scalelaw::figures {
namespace {

constexpr std::string_view scale_law_script =
#include "figures/plots/scale_law.gp.inc"
    ;

constexpr int law_decades = 12;

/// The degrees at falling masses, until one is out of reach or passes the top of the axis.
std::vector<theory::Standing> degree_ladder(const theory::Family& family, const Rational& scale) {
    constexpr long last_degree = 10'000;
    std::vector<theory::Standing> ladder;
    for (int decades = 1; decades <= law_decades; ++decades) {
        const theory::Standing rung =
            theory::rank_families({family}, {scale}, {numerics::power_of_ten(-decades)}, theory::Proof::skip)
                .front();
        if (!rung.found && ladder.empty()) {
            throw numerics::InputError(fmt::format("scale-law cannot show {}, even at mass {}: {}",
                                                   family.name, numerics::exact_text(rung.mass),
                                                   rung.why_none));
        }
        if (!rung.found) {
            break;
        }
        ladder.push_back(rung);
        if (rung.found->degree > last_degree) {
            break;
        }
    }
    return ladder;
}

Table scale_law_data(const Inputs& inputs) {
    const Rational scale(1, 10);
    Table table({"mass", "degree", "at_least"});
    table.label("scale", numerics::exact_text(scale));
    const auto add_law = [&](const std::string& series, const auto& degree_at) {
        for (int decades = 1; decades <= law_decades; ++decades) {
            table.add(series, {numerics::exact_text(numerics::power_of_ten(-decades)),
                               degree_at(numerics::power_of_ten(-decades))});
        }
    };
    add_law("paper_bound",
            [&](const Rational& mass) { return numerics::decimal(theory::paper_bound(scale, mass), 5); });
    add_law("sharp", [&](const Rational& mass) { return theory::worst_case_degree(scale, mass).str(); });
    add_law("gaussian_bound",
            [&](const Rational& mass) { return theory::gaussian_bound(scale, mass).str(); });

    std::vector<const theory::Family*> families;
    for (const char* name : {"triangle", "mollifier", "gaussian", "kaiser-bessel"}) {
        families.push_back(&theory::family_named(name));
    }
    const std::size_t built_in = families.size();
    if (inputs.family) {
        families.push_back(&*inputs.family);
        table.label("own_name", queries::clipped(inputs.family->name, longest_key_entry));
    }
    const auto ladders = numerics::parallel_map(
        families.size(), [&](std::size_t index) { return degree_ladder(*families[index], scale); });
    for (std::size_t index = 0; index < families.size(); ++index) {
        const bool own = index == built_in;
        for (const theory::Standing& rung : ladders[index]) {
            table.add(own ? "own" : rung.family,
                      {numerics::exact_text(rung.mass), std::to_string(rung.found->degree),
                       std::to_string(rung.found->at_least)},
                      own ? rung.family : "");
        }
    }
    return table;
}

} // namespace

Figure scale_law_figure() {
    return {.name = "scale-law",
            .caption = "The degree needed to see a feature of mass f at scale ε = 0.1. The sharp law is "
                       "about twice the paper's lower bound, and Gaussians provably come within another "
                       "factor of 2. Marks are families of test functions, each with its parameters tuned.",
            .claims = {"law.centre", "families.gaussian-rate", "families.gaussian", "families.gevrey"},
            .compute = scale_law_data,
            .script = scale_law_script,
            .takes = Takes::optional_family};
}

} // namespace scalelaw::figures
