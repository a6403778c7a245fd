#include "proofs_check/reports/reports.hpp"
#include "proofs_check/reports/summary.hpp"
#include "queries/output/terminal.hpp"

#include <fmt/format.h>

#include <fmt/ranges.h>
#include <map>

namespace scalelaw::proofs_check {
namespace {

std::string verdict_table(const Verification& verification) {
    constexpr std::size_t value_width = 12;
    std::vector<std::vector<std::string>> rows = {
        {"", "claim", "paper", "ours", "evidence", "scope", "finding"}};
    const std::map<Status, std::string> marks = {
        {Status::pass, "ok"}, {Status::fail, "FAIL"}, {Status::error, "ERROR"}, {Status::skipped, "skip"}};
    for (const ClaimResult& result : verification.results) {
        const Headline headline = headline_of(result);
        rows.push_back({marks.at(result.status), result.claim.id,
                        queries::clipped(headline.paper_says, value_width),
                        queries::clipped(headline.we_find, value_width), std::string(evidence_text(result)),
                        std::string(scope_text(result)), std::string(finding_text(result))});
    }
    return queries::aligned_table(rows, 1);
}

std::string titled(std::string_view title, const std::string& body) {
    return body.empty() ? "" : fmt::format("\n{}\n{}", title, body);
}

} // namespace

std::string text_report(const Verification& verification) {
    std::string corrections;
    std::string failures;
    std::map<std::string, std::vector<std::string>> skipped_by_reason;
    for (const ClaimResult& result : verification.results) {
        if (needs_correction(result)) {
            corrections +=
                queries::wrapped(fmt::format("  {} ({}): ", result.claim.id, name_of(result.finding)),
                                 result.claim.correction, 4);
        }
        if (went_wrong(result)) {
            failures += queries::wrapped("  " + result.claim.id + ": ", result.reason, 4);
        } else if (result.status == Status::skipped) {
            skipped_by_reason[result.reason].push_back(result.claim.id);
        }
    }
    std::string skips;
    for (const auto& [reason, ids] : skipped_by_reason) {
        skips += queries::wrapped("  ", fmt::format("{}: {}", fmt::join(ids, ", "), reason), 4);
    }
    return fmt::format("{}{}{}{}\nFindings: {}\n{}\n", verdict_table(verification),
                       titled("Not as the paper says (`scalelaw explain ID` has the details):", corrections),
                       titled("Skipped:", skips), titled("Failed:", failures), finding_counts(verification),
                       status_counts(verification));
}

std::string explanation(const ClaimResult& result) {
    const Claim& claim = result.claim;
    std::string text = fmt::format("{} (section {})\n", claim.id, claim.section);
    text += fmt::format("status: {}, finding: {}, evidence: {}, scope: {}\n", name_of(result.status),
                        finding_text(result), evidence_text(result), scope_text(result));
    const auto paragraph = [](std::string_view title, const std::string& body) {
        return body.empty() ? "" : titled(title, queries::wrapped("  ", body, 2));
    };
    text += paragraph("Statement", claim.statement) + paragraph("Method", claim.method) +
            paragraph("Written argument", written_proof(result));
    std::string values;
    for (const Check& check : result.record.checks) {
        values += queries::wrapped(
            check.passed ? "  ok   " : "  FAIL ",
            fmt::format("{} [{}, {}]", check.name, name_of(check.role), name_of(check.evidence)), 7);
        values += queries::wrapped(
            "         ", (check.printed.empty() ? "" : "paper " + check.printed + ", ours ") + check.value,
            9);
    }
    return text + titled("Values", values) + paragraph("Correction", claim.correction) +
           paragraph("Reason for the status", result.reason);
}

} // namespace scalelaw::proofs_check
