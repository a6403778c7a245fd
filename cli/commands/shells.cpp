#include "cli/commands/commands.hpp"
#include "cli/numbers_out.hpp"
#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/precision.hpp"
#include "numerics/quadrature/classical_weight.hpp"
#include "proofs_check/reports/terminal.hpp"
#include "theory/shells/moment_file.hpp"

#include <fmt/core.h>

namespace scalelaw::cli {
namespace {

using proofs_check::Json;

constexpr long max_count_for_exact_proof = 32;
constexpr long max_shell_digits_in_all = 20'000'000;

theory::RadialLaw chosen_law(const Arguments& arguments, int dimension) {
    if (arguments.has("--moments")) {
        if (arguments.has("--law")) {
            throw numerics::InputError("give --law or --moments, not both");
        }
        return theory::read_moments(arguments.text("--moments"));
    }
    if (arguments.has("--law") && arguments.choice("--law", {"ball", "uniform", "gaussian"}) == "gaussian") {
        return theory::StandardGaussian{dimension};
    }
    return theory::UniformBall{dimension};
}

Json shells_json(const theory::RadialLaw& law, int count, int digits) {
    const theory::Shells shells = theory::gauss_shells(law, count);
    return {{"nodes", decimals(shells.rule.nodes, digits)},
            {"radii", decimals(shells.radii(), digits)},
            {"weights", decimals(shells.rule.weights, digits)},
            {"separating_degree", shells.separating_degree ? Json(*shells.separating_degree) : Json()},
            {"mismatch", shells.mismatch ? Json(numerics::decimal(*shells.mismatch, digits)) : Json()}};
}

std::string shells_text(const Json& result, int count) {
    std::vector<std::vector<std::string>> rows = {{"shell", "u = radius²", "radius", "weight"}};
    for (int i = 0; i < count; ++i) {
        rows.push_back({std::to_string(i + 1), result["nodes"][i], result["radii"][i], result["weights"][i]});
    }
    std::string text = proofs_check::aligned_table(rows);
    text += fmt::format("\nAll moments agree through degree {}{}.\n", 4 * count - 1,
                        result.contains("proved_through") ? ", as rational arithmetic confirms" : "");
    if (result["mismatch"].is_null()) {
        return text + fmt::format("List E|x|^{} too, to learn whether they part there.\n", 4 * count);
    }
    if (result["separating_degree"].is_null()) {
        return text + "They never part: the shells are the law itself.\n";
    }
    const std::string fraction = plain_text(result.value("exact_mismatch", Json()), "");
    return text + fmt::format("They part at degree {0}: the shells fall short in E|x|^{0} by {1}{2}.\n",
                              4 * count, plain_text(result["mismatch"]),
                              fraction.find('/') == std::string::npos || fraction.size() > 20
                                  ? ""
                                  : " = " + fraction);
}

Exit run_shells(const Arguments& arguments, std::ostream& out) {
    const auto count = static_cast<int>(arguments.integer("--count", 1, numerics::max_classical_nodes));
    const auto dimension = static_cast<int>(arguments.integer("--dim", 1, theory::max_shell_dimension));
    const int digits = arguments.digits();
    if (static_cast<long>(count) * digits > max_shell_digits_in_all) {
        throw numerics::InputError(
            fmt::format("--count times --digits must be at most {}", max_shell_digits_in_all));
    }
    const theory::RadialLaw law = chosen_law(arguments, dimension);
    Json result = numerics::with_enough_precision(digits, [&] { return shells_json(law, count, digits); });
    result["dim"] = dimension;
    result["evidence"] = "certified";
    if (count <= max_count_for_exact_proof) {
        const theory::MatchingProof proof = theory::prove_matching(law, count);
        if (proof.agree_through < 4 * count - 1) {
            throw std::logic_error("the exact moments of the shells are not those of the law");
        }
        result["proved_through"] = proof.agree_through;
        result["exact_mismatch"] = proof.mismatch ? Json(proof.mismatch->str()) : Json();
    }
    out << (arguments.wants_json() ? proofs_check::json_text(result) : shells_text(result, count));
    return Exit::success;
}

} // namespace

Command shells_command() {
    return {"shells",
            "Concentric shells with the moments of a radial law",
            "scalelaw shells --dim 3 --count 4 --digits 50",
            {{"--dim", "Dimension, 1 to 1000000", Arity::optional, "2"},
             {"--count", "Number of shells, 1 to 100000", Arity::required},
             digits_option(),
             {"--law", "ball or uniform (in the unit ball; the default), or gaussian (standard normal)"},
             {"--moments", "A file of your own law's E|x|^0, E|x|^2, E|x|^4, ...: twice --count, and one "
                           "more for the mismatch"}},
            run_shells};
}

} // namespace scalelaw::cli
