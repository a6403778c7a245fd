#include "cli/commands/commands.hpp"
#include "cli/numbers_out.hpp"
#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/interval.hpp"
#include "numerics/numbers/precision.hpp"
#include "proofs_check/reports/terminal.hpp"
#include "theory/legendre/resolution.hpp"

#include <fmt/core.h>

namespace scalelaw::cli {
namespace {

using proofs_check::Json;

constexpr int resolution_digits = 5;

Json power_law_json(const std::vector<Rational>& scales, const std::vector<int>& degrees) {
    const numerics::WorkingPrecision precision(40);
    const theory::PowerLaw fit = theory::fit_power_law(scales, degrees);
    const auto shown = [](const Interval& x) {
        // A perfect fit leaves enclosures of zero, which have no significant digit.
        return numerics::magnitude(x) < 1e-30 ? "0" : numerics::known_digits(x, resolution_digits);
    };
    Json residuals = Json::array();
    for (const Interval& residual : fit.residuals) {
        residuals.push_back(shown(residual));
    }
    const bool flat = std::ranges::min(degrees) == std::ranges::max(degrees);
    return {{"prefactor", shown(fit.prefactor)},
            {"exponent", shown(fit.exponent)},
            {"correlation", flat ? Json() : Json(shown(fit.correlation))},
            {"residuals", residuals}};
}

std::string resolution_text(const Json& result, bool relative) {
    const bool fitted = result.contains("fit");
    std::vector<std::vector<std::string>> rows = {
        {"scale", "degree", relative ? "difference/disk" : "difference"}};
    for (const Json& row : result["scales"]) {
        rows.push_back({row["scale"], plain_text(row["degree"]), row["difference"]});
    }
    if (!fitted) {
        return proofs_check::aligned_table(rows);
    }
    const Json& fit = result["fit"];
    for (std::size_t i = 0; i < rows.size(); ++i) {
        rows[i].push_back(i == 0 ? "residual in log(degree)" : plain_text(fit["residuals"][i - 1]));
    }
    return fmt::format("{}\ndegree ≈ {}·scale^{}, correlation {}\n", proofs_check::aligned_table(rows),
                       plain_text(fit["prefactor"]), plain_text(fit["exponent"]),
                       plain_text(fit["correlation"]));
}

Exit run_resolve(const Arguments& arguments, std::ostream& out) {
    const std::vector<Rational> scales = arguments.list_between_0_and_1("--scale");
    const theory::ResolutionThreshold threshold{arguments.positive("--threshold"),
                                                arguments.has("--relative")};
    const long count =
        arguments.has("--count") ? arguments.integer("--count", 1, theory::max_feature_count) : 0;
    std::vector<int> degrees;
    Json rows = Json::array();
    for (const Rational& scale : scales) {
        const theory::Resolution resolution =
            theory::resolved_degree(count == 0 ? theory::feature_at_origin(scale)
                                               : theory::features_on_grid(scale, static_cast<int>(count)),
                                    threshold);
        degrees.push_back(resolution.degree);
        rows.push_back({{"scale", numerics::exact_text(scale)},
                        {"degree", resolution.degree},
                        {"difference", numerics::known_digits(resolution.difference, resolution_digits)}});
    }
    Json result = {{"degree", degrees.size() == 1 ? Json(degrees.front()) : Json(degrees)},
                   {"evidence", "certified"},
                   {"scales", rows}};
    if (std::ranges::min(scales) != std::ranges::max(scales)) {
        result["fit"] = power_law_json(scales, degrees);
    }
    out << (arguments.wants_json() ? proofs_check::json_text(result)
                                   : resolution_text(result, threshold.relative));
    return Exit::success;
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
         {"--threshold", "Level that the norm of the difference must exceed", Arity::optional, "0.05"},
         {"--relative", "Take the threshold as a share of the disk's own norm", Arity::flag}},
        run_resolve};
}

} // namespace scalelaw::cli
