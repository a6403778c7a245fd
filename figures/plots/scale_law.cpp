#include "figures/plots/plots.hpp"
#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/interval.hpp"
#include "numerics/parallel/parallel.hpp"
#include "queries/output/terminal.hpp"
#include "theory/contrast/law.hpp"
#include "theory/families/catalogue.hpp"
#include "theory/families/detection.hpp"

namespace scalelaw::figures {
namespace {

constexpr std::string_view scale_law_script =
#include "figures/plots/scale_law.gp.inc"
    ;

constexpr int law_decades = 12;

/// The detecting degrees at falling masses, until one is out of reach or passes the top of the axis.
std::vector<long> degree_ladder(const theory::Family& family, const Rational& scale) {
    const Rational last_degree = 1000 / scale;
    std::vector<long> ladder;
    for (int decades = 1; decades <= law_decades && (ladder.empty() || ladder.back() <= last_degree);
         ++decades) {
        try {
            ladder.push_back(theory::best_detection(family, scale, numerics::power_of_ten(-decades)).degree);
        } catch (const theory::DegreeOutOfReach& error) {
            if (ladder.empty()) {
                throw numerics::InputError(
                    fmt::format("scale-law cannot show {}, even at mass 0.1: {}", family.name, error.what()));
            }
            break;
        }
    }
    return ladder;
}

Table scale_law_data(const Inputs& inputs) {
    const Rational scale = inputs.scale.value_or(Rational(1, 10));
    Table table({"mass", "degree"});
    table.label("scale", numerics::exact_text(scale));
    table.label("unit", significant(numerics::to_double(1 / scale), 4));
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
        long decades = 0;
        for (const long degree : ladders[index]) {
            const std::string& name = families[index]->name;
            table.add(own ? "own" : name,
                      {numerics::exact_text(numerics::power_of_ten(--decades)), std::to_string(degree)},
                      own ? name : "");
        }
    }
    return table;
}

} // namespace

Figure scale_law_figure() {
    return {.name = "scale-law",
            .caption =
                "The degree needed to see a point mass f at scale ε. The sharp law is about twice the "
                "paper's lower bound, and Gaussians provably come within about another factor of 2. Marks "
                "are the detecting degrees of families of test functions, each with its parameters tuned.",
            .claims = {"law.centre", "families.gaussian-rate", "families.gaussian", "families.gevrey"},
            .compute = scale_law_data,
            .script = scale_law_script,
            .takes = Takes::optional_family,
            .has_scale = true};
}

} // namespace scalelaw::figures
