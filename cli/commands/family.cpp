#include "queries/families/family.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/shared_options.hpp"
#include "numerics/numbers/decimal.hpp"
#include "queries/output/terminal.hpp"

#include <fmt/ranges.h>

namespace scalelaw::cli {
namespace {

using numerics::exact_text;

std::string line(std::string_view label, const std::string& value) {
    return queries::wrapped(fmt::format("  {:<12}", label), value, 14);
}

std::string count_lines(const queries::FamilyResult& result) {
    const auto& found = result.found;
    const std::string grids =
        found.points > 0 && name_of(found.evidence) == "numerical"
            ? fmt::format(": grids of {} and {} points agree", found.points / 2, found.points)
            : "";
    std::string text =
        line("degree", fmt::format("{} ({}{})", degree_text(found), name_of(found.evidence), grids));
    if (!found.function.values.empty()) {
        text += line("parameters", found.function.values_text());
    }
    if (!result.at_range_end.empty()) {
        text += line("", fmt::format("{} is at an end of its range; a wider range may do better",
                                     fmt::join(result.at_range_end, ", ")));
    }
    if (found.leak > 0) {
        text += line("leak", fmt::format("{:.2g}", found.leak));
    }
    return text + line("optimum", fmt::format("{}, a ratio of {:.3f}", result.optimum,
                                              static_cast<double>(found.degree) / result.optimum));
}

std::string family_text(const queries::FamilyResult& result) {
    const queries::FamilyRequest& request = result.request;
    std::string text =
        fmt::format("{}\nat scale {} and mass {}\n{}", request.family.title(), exact_text(*request.scale),
                    exact_text(*request.mass), count_lines(result));
    if (result.decay) {
        text += line("decay", decay_text(*result.decay));
    }
    if (const auto& fit = result.mass_exponent) {
        text +=
            line("growth",
                 fmt::format("degree ~ log(1/f)^{:.2f} with R = {:.4f}, from the degrees {} at f = {} to {}",
                             fit->exponent, fit->correlation, fmt::join(fit->degrees, ", "),
                             exact_text(fit->masses.front()), exact_text(fit->masses.back())));
    }
    return text;
}

Exit run_family(const Arguments& arguments, std::ostream& out) {
    return print(queries::family(queries::FamilyRequest::from(arguments)), family_text, arguments, out);
}

} // namespace

Command family_command() {
    return {"family", "Find the degree that a test-function family needs, and how its spectrum decays",
            "scalelaw family --formula \"(1-u^2)^p\" --param p=2:40 --scale 0.1 --mass 1e-6",
            with_family_options({
                family_name_option(),
                scale_option(),
                {"--mass", "Mass of the feature, from 1e-200 to below 1", Arity::required},
                {"--decades", "Follow the spectrum this far for the decay fit, 15 to 280"},
                {"--degree-only", "Skip the fits of decay and growth", Arity::flag},
            }),
            run_family};
}

} // namespace scalelaw::cli
