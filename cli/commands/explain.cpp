#include "cli/commands/commands.hpp"
#include "cli/verification_options.hpp"
#include "numerics/core/errors.hpp"
#include "proofs_check/reports/json.hpp"
#include "proofs_check/reports/reports.hpp"

namespace scalelaw::cli {
namespace {

Exit run_explain(const Arguments& arguments, std::ostream& out) {
    if (arguments.text("ID").find_first_of("*?[") != std::string::npos) {
        throw numerics::InputError(
            "explain takes one claim id, not a pattern; `scalelaw list` shows the ids");
    }
    const auto verification = run_selected_claims(arguments, false);
    const proofs_check::ClaimResult& result = verification.results.front();
    out << (arguments.wants_json() ? proofs_check::json_text(claim_json(result)) : explanation(result));
    return exit_status_of(verification);
}

} // namespace

Command explain_command() {
    return {"explain", "Show one claim in full: statement, method, values and correction",
            "scalelaw explain law.centre", with_verification_options({{"ID", "A claim id", Arity::required}}),
            run_explain};
}

} // namespace scalelaw::cli
