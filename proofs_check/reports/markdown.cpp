#include "proofs_check/reports/reports.hpp"
#include "proofs_check/reports/summary.hpp"

#include <fmt/format.h>

namespace scalelaw::proofs_check {
namespace {

std::string markdown_escaped(std::string_view text) {
    constexpr std::string_view markup = "\\`*_[]<>|&~$";
    std::string escaped;
    for (const char character : text) {
        if (markup.contains(character)) {
            escaped += '\\';
        }
        escaped += character == '\n' || character == '\r' ? ' ' : character;
    }
    return escaped;
}

} // namespace

std::string markdown_report(const Verification& verification) {
    std::string table = "| Claim | Section | Paper | Ours | Evidence | Scope | Finding | Status |\n"
                        "|---|---|---|---|---|---|---|---|\n";
    std::string corrections;
    std::string reasons;
    for (const ClaimResult& result : verification.results) {
        const std::string id = markdown_escaped(result.claim.id);
        const Headline headline = headline_of(result);
        table += fmt::format("| {} | {} | {} | {} | {} | {} | {} | {} |\n", id,
                             markdown_escaped(result.claim.section), markdown_escaped(headline.paper_says),
                             markdown_escaped(headline.we_find), evidence_text(result), scope_text(result),
                             finding_text(result), name_of(result.status));
        if (needs_correction(result)) {
            corrections += fmt::format("- **{}** ({}). {}\n", id, name_of(result.finding),
                                       markdown_escaped(result.claim.correction));
        }
        if (result.status != Status::pass) {
            reasons += fmt::format("- **{}** ({}): {}\n", id, name_of(result.status),
                                   markdown_escaped(result.reason));
        }
    }
    const auto section = [](std::string_view title, const std::string& body) {
        return body.empty() ? "" : fmt::format("\n## {}\n\n{}", title, body);
    };
    return fmt::format(
        "# Verification of \"How fine a change can moments see?\"\n\n{}. Findings: {}.\n{}{}{}",
        status_counts(verification), finding_counts(verification), section("Not passed", reasons),
        section("Not as the paper says", corrections), section("Claims", table));
}

} // namespace scalelaw::proofs_check
