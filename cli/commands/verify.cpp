#include "cli/commands/commands.hpp"
#include "cli/verification_options.hpp"
#include "figures/drawing/gnuplot.hpp"
#include "figures/report/html_report.hpp"
#include "numerics/core/files.hpp"
#include "proofs_check/reports/reports.hpp"

namespace scalelaw::cli {
namespace {

std::string report_in_format(const std::string& format, const proofs_check::Verification& verification) {
    if (format == "json") {
        return json_report(verification);
    }
    if (format == "junit") {
        return junit_report(verification);
    }
    if (format == "html") {
        return figures::html_report(verification);
    }
    return format == "markdown" ? markdown_report(verification) : text_report(verification);
}

Exit run_verify(const Arguments& arguments, std::ostream& out) {
    if (arguments.text("--format") == "html") {
        figures::require_gnuplot();
    }
    if (arguments.has("--output")) {
        numerics::require_writable(arguments.text("--output"));
    }
    const auto verification = run_selected_claims(arguments, arguments.has("--strict"));
    const std::string report = report_in_format(arguments.text("--format"), verification);
    if (arguments.has("--output")) {
        out << text_report(verification) << std::flush; // First, so that a full disk loses no verdict.
        numerics::write_file(arguments.text("--output"), report);
    } else {
        out << report;
    }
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
            {"text", "json", "junit", "markdown", "html"}};
}

} // namespace scalelaw::cli
