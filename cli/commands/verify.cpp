#include "cli/commands/commands.hpp"
#include "cli/commands/shared_options.hpp"
#include "figures/request.hpp"
#include "numerics/core/files.hpp"
#include "proofs_check/reports/json.hpp"
#include "proofs_check/reports/reports.hpp"
#include "proofs_check/reports/summary.hpp"

#include <fmt/ranges.h>

namespace scalelaw::cli {
namespace {

std::vector<Option> with_verification_options(std::vector<Option> options) {
    options.push_back({"--paper", "A claim file: your revision of the paper, and claims of your own"});
    options.push_back(
        {"--file", "Check what this family file expects, alone unless --paper is given", Arity::repeated});
    options.push_back({"--digits", "Significant digits shown, 1 to 1000 (default: 20)"});
    return with_sampling_options(std::move(options));
}

/// An error outranks a failed claim.
Exit exit_status_of(const proofs_check::Verification& verification) {
    if (count_status(verification, proofs_check::Status::error) > 0) {
        return Exit::error;
    }
    return verification.passed() ? Exit::success : Exit::negative_verdict;
}

Exit run_verify(const Arguments& arguments, std::ostream& out) {
    const auto format = arguments.required<figures::ReportFormat>();
    figures::require_report(format);
    if (arguments.has("--output")) {
        numerics::require_writable(arguments.text("--output"));
    }
    const auto verification = verify(proofs_check::VerifyRequest::from(arguments));
    const std::string report = figures::report(verification, format);
    if (arguments.has("--output")) {
        out << text_report(verification) << std::flush; // First, so that a full disk loses no verdict.
        numerics::write_file(arguments.text("--output"), report);
    } else {
        out << report;
    }
    return exit_status_of(verification);
}

Exit run_explain(const Arguments& arguments, std::ostream& out) {
    const auto verification = explain(proofs_check::VerifyRequest::from(arguments));
    print(verification.results.front(), proofs_check::explanation, arguments, out);
    return exit_status_of(verification);
}

} // namespace

Command verify_command() {
    return {"verify",
            "Check the paper's claims and print a verdict on each",
            "scalelaw verify 'shells.*' law.centre --format junit --output claims.xml",
            with_verification_options({
                {"ID", "Claim ids or patterns (default: all)", Arity::repeated},
                {"--strict", "Fail on any finding but holds and loose", Arity::flag},
                {"--output", "Write the report to this file, and the text report to standard output"},
            }),
            run_verify,
            {"text", "json", "junit", "markdown", "latex", "html"}};
}

Command explain_command() {
    return {"explain", "Show one claim in full: statement, method, values and correction",
            "scalelaw explain law.centre", with_verification_options({{"ID", "A claim id", Arity::required}}),
            run_explain};
}

} // namespace scalelaw::cli
