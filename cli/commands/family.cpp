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
    return queries::wrapped(fmt::format("  {:<18}", label), value, 20);
}

std::string member_lines(const auto& function, const Rational& mass) {
    const std::vector<std::string> ends = parameters_at_range_ends(function, mass);
    return (function.values.empty() ? "" : line("  with", function.values_text())) +
           (ends.empty() ? ""
                         : line("", fmt::format("{} is at an end of its range; a wider range may do better",
                                                fmt::join(ends, ", "))));
}

std::string detection_lines(const queries::FamilyResult& result) {
    const auto& standing = result.standing;
    const auto& found = standing.detection;
    if (!found) {
        return line("detecting degree", "none: " + standing.why_no_detection) +
               line("sharp degree", std::to_string(standing.optimum));
    }
    return line("detecting degree",
                fmt::format("{} ({} to detect any point mass above {})", found->degree,
                            name_of(found->graded().evidence()), found->detects_above_text(standing.mass))) +
           member_lines(found->function, standing.mass) +
           line("sharp degree", fmt::format("{}, a ratio of {:.3f}", standing.optimum,
                                            static_cast<double>(found->degree) / standing.optimum));
}

std::string count_lines(const queries::FamilyResult& result) {
    const auto& found = result.standing.found;
    if (!found) {
        return line("paper's count", "none: " + result.standing.why_none);
    }
    return line("paper's count", fmt::format("{} ({})", degree_text(*found), name_of(found->evidence))) +
           member_lines(found->function, result.standing.mass) +
           (found->leak > 0 ? line("  leak", fmt::format("{:.2g}", found->leak)) : "");
}

std::string family_text(const queries::FamilyResult& result) {
    const queries::FamilyRequest& request = result.request;
    std::string text =
        fmt::format("{}\nat scale {} and mass {}\n{}", request.family.title(), exact_text(*request.scale),
                    exact_text(*request.mass), detection_lines(result) + count_lines(result));
    if (result.decay) {
        text += line("decay", decay_text(*result.decay));
    }
    if (result.growth) {
        text += line("count's growth", growth_text(*result.growth));
    }
    if (const auto& found = result.standing.detection; found && request.witness) {
        text += fmt::format("\nCoefficients of T_0 to T_{} in the detecting polynomial:\n{}\n", found->degree,
                            fmt::join(queries::coefficient_texts(*found), "\n"));
    }
    return text;
}

Exit run_family(const Arguments& arguments, std::ostream& out) {
    return print(queries::family(queries::FamilyRequest::from(arguments)), family_text, arguments, out);
}

} // namespace

Command family_command() {
    return {"family", "Certify the degree at which a test-function family detects a point mass",
            "scalelaw family --formula \"(1-u^2)^p\" --param p=2:40 --scale 0.1 --mass 1e-6",
            with_family_options({
                family_name_option(),
                scale_option(),
                {"--mass", "Mass of the feature, from 1e-200 to below 1", Arity::required},
                {"--decades", "Follow the spectrum this far for the decay fit, 15 to 280"},
                {"--witness", "Print the Chebyshev coefficients of the detecting polynomial", Arity::flag},
                {"--degree-only", "Skip the fits of decay and growth", Arity::flag},
            }),
            run_family};
}

} // namespace scalelaw::cli
