#include "figures/report/claim_markup.hpp"

#include "figures/report/markup.hpp"
#include "proofs_check/reports/summary.hpp"

#include <fmt/format.h>

namespace scalelaw::figures {
namespace {

using proofs_check::ClaimResult;
using proofs_check::Status;

bool is_from_paper(const ClaimResult& result) {
    return proofs_check::built_in_paper().contains(result.claim.id);
}

/// A user's own names and formulas are shown as they were typed.
std::string prose(const ClaimResult& result, std::string_view text) {
    return is_from_paper(result) ? typeset(text) : html_escaped(text);
}

std::string verdict_tags(const ClaimResult& result) {
    const std::string finding = result.evidence ? tag_html(name_of(result.finding)) : "";
    return result.status == Status::pass ? finding : tag_html(name_of(result.status)) + " " + finding;
}

std::string claim_heading(const ClaimResult& result) {
    const std::string section = is_from_paper(result) ? "section " + result.claim.section : "your claim";
    const std::string evidence =
        result.evidence
            ? fmt::format(" · {} evidence · scope: {}", name_of(*result.evidence), name_of(result.scope))
            : "";
    return fmt::format("<header><h3>{}</h3> {} <span class=\"faint\">{}{}</span></header>\n",
                       claim_link(result), verdict_tags(result), html_escaped(section), evidence);
}

/// The statement, then the correction if there is one, and the key formulas.
std::string statement_and_correction(const ClaimResult& result) {
    const std::string mathml = key_formulas(result.claim.id);
    const std::string formulas = mathml.empty() ? "" : "<div class=\"formulas\">" + mathml + "</div>";
    const std::string statement = prose(result, result.claim.statement);
    if (!needs_correction(result)) {
        return fmt::format("<p>{}</p>{}\n", statement, formulas);
    }
    return fmt::format(
        "<p><b>The paper.</b> {}</p>\n<div class=\"instead\"><p><b>We find.</b> {}</p>{}</div>\n", statement,
        prose(result, result.claim.correction), formulas);
}

std::string checks_table(const ClaimResult& result) {
    std::string rows;
    for (const proofs_check::Check& check : result.record.checks) {
        const std::string role = check.role == proofs_check::Role::confirms
                                     ? ""
                                     : fmt::format(" <i class=\"faint\">({})</i>", name_of(check.role));
        // A statistical check may be named after a user's file.
        const std::string name = check.evidence == proofs_check::Evidence::statistical
                                     ? html_escaped(check.name)
                                     : prose(result, check.name);
        rows += fmt::format(
            "<tr><td>{} {}{}</td><td data-label=\"paper\">{}</td><td data-label=\"ours\">{}</td>"
            "<td class=\"faint\">{}</td></tr>\n",
            check.passed ? R"(<span class="pass" role="img" aria-label="passed">✓</span>)" : tag_html("fail"),
            name, role, html_escaped(check.printed), html_escaped(check.value), name_of(check.evidence));
    }
    return rows.empty() ? ""
                        : "<table class=\"checks\"><thead><tr><th>Check</th><th>Paper</th><th>Ours</th>"
                          "<th>Evidence</th></tr></thead><tbody>\n" +
                              rows + "</tbody></table>\n";
}

} // namespace

std::string tag_html(std::string_view word) {
    return fmt::format("<span class=\"tag {0}\">{0}</span>", word);
}

std::string claim_link(const ClaimResult& result) {
    return fmt::format("<a href=\"#claim-{0}\">{0}</a>", html_escaped(result.claim.id));
}

std::string overview_row(const ClaimResult& result) {
    const proofs_check::Headline headline = headline_of(result);
    const auto value = [](const std::string& text) { return text == "-" ? "" : html_escaped(text); };
    return fmt::format("<tr><td>{}</td><td data-label=\"paper\">{}</td><td data-label=\"ours\">{}</td>"
                       "<td class=\"faint\">{}</td><td>{}</td></tr>\n",
                       claim_link(result), value(headline.paper_says), value(headline.we_find),
                       value(std::string(evidence_text(result))), verdict_tags(result));
}

std::string correction_article(const ClaimResult& result) {
    return fmt::format("<article>{}{}</article>\n", claim_heading(result), statement_and_correction(result));
}

std::string claim_article(const ClaimResult& result, std::string_view figures) {
    const std::string reason =
        result.status == Status::pass
            ? ""
            : fmt::format("<p class=\"{}\">{}</p>\n", name_of(result.status), html_escaped(result.reason));
    return fmt::format(
        "<article id=\"claim-{}\">{}{}{}<p class=\"faint\"><b>Method.</b> {}</p>\n{}{}</article>\n",
        html_escaped(result.claim.id), claim_heading(result), statement_and_correction(result), reason,
        prose(result, result.claim.method), checks_table(result), figures);
}

} // namespace scalelaw::figures
