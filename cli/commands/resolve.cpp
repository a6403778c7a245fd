#include "queries/theory/resolve.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/shared_options.hpp"
#include "numerics/numbers/decimal.hpp"
#include "queries/output/terminal.hpp"

#include <fmt/ranges.h>

namespace scalelaw::cli {
namespace {

std::string resolution_text(const queries::ResolveResult& result) {
    std::vector<std::vector<std::string>> rows = {
        {"scale", "degree", result.relative ? "difference/disk" : "difference"}};
    for (const auto& [scale, degree, difference] : result.scales) {
        rows.push_back({numerics::exact_text(scale), std::to_string(degree.value()), difference.text});
    }
    if (!result.fit) {
        return queries::aligned_table(rows);
    }
    const queries::RoundedPowerLaw& fit = *result.fit;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        rows[i].push_back(i == 0 ? "residual in log(degree)" : fit.residuals[i - 1].text);
    }
    return fmt::format("{}\ndegree ≈ {}·scale^{}, correlation {}\n", queries::aligned_table(rows),
                       fit.prefactor.text, fit.exponent.text, fit.correlation ? fit.correlation->text : "-");
}

Exit run_resolve(const Arguments& arguments, std::ostream& out) {
    return print(queries::resolve(queries::ResolveRequest::from(arguments)), resolution_text, arguments, out);
}

} // namespace

Command resolve_command() {
    return {
        "resolve",
        "The degree at which Legendre coefficients tell a ring from a disk",
        "scalelaw resolve --scale 0.1,0.01,0.001 --relative",
        {{"--scale", "Radius, strictly between 0 and 1; a list with commas adds a power-law fit",
          Arity::required},
         {"--count",
          "Features on a grid over [-0.75,0.75]^2 from its corner, 1 to 1024 (default: one at the origin)"},
         {"--threshold", "Level that the norm of the difference must exceed (default: 0.05)"},
         {"--relative", "Take the threshold as a share of the disk's own norm", Arity::flag}},
        run_resolve};
}

} // namespace scalelaw::cli
