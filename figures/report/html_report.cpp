#include "figures/report/html_report.hpp"

#include "figures/drawing/drawing.hpp"
#include "figures/plots/catalogue.hpp"
#include "figures/report/claim_markup.hpp"
#include "figures/report/markup.hpp"
#include "numerics/core/call.hpp"
#include "numerics/core/version.hpp"
#include "numerics/parallel/parallel.hpp"
#include "proofs_check/reports/summary.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <span>

namespace scalelaw::figures {
namespace {

using proofs_check::ClaimResult;
using proofs_check::Finding;
using proofs_check::Verification;

constexpr std::string_view report_style =
#include "figures/report/report.css.inc"
    ;

constexpr std::string_view page_template =
#include "figures/report/page.html.inc"
    ;

/// The claims that the figure illustrates and that ran to their end, in the figure's order.
std::vector<std::string> illustrated_claims(const Figure& figure, const Verification& verification) {
    std::vector<std::string> ids = figure.claims;
    std::erase_if(ids, [&](const std::string& id) {
        return std::none_of(
            verification.results.begin(), verification.results.end(),
            [&](const ClaimResult& result) { return result.claim.id == id && result.evidence; });
    });
    return ids;
}

/// By claim id: each figure stands with the first of its claims, and the others link to it.
std::map<std::string, std::string> figures_by_claim(const Verification& verification) {
    const Inputs inputs{verification.settings};
    std::vector<Figure> figures = all_figures();
    std::erase_if(figures,
                  [&](const Figure& figure) { return illustrated_claims(figure, verification).empty(); });
    numerics::Progress progress("figures", figures.size());
    const auto pictures = numerics::parallel_map(figures.size(), [&](std::size_t index) {
        std::string svg = picture_of(figures[index], data_of(figures[index], inputs), "svg");
        progress.advance();
        return svg;
    });
    std::map<std::string, std::string> html;
    for (std::size_t index = 0; index < figures.size(); ++index) {
        const Figure& figure = figures[index];
        const std::vector<std::string> ids = illustrated_claims(figure, verification);
        html[ids.front()] +=
            fmt::format("<figure id=\"figure-{0}\"><img alt=\"Plot: {0}\" src=\"{1}\">"
                        "<figcaption><b>{0}.</b> {2}</figcaption></figure>\n",
                        figure.name, svg_address(pictures[index]), html_escaped(figure.caption));
        for (const std::string& id : std::span(ids).subspan(1)) {
            html[id] += fmt::format(
                "<p class=\"faint\">See the figure <a href=\"#figure-{0}\">{0}</a>.</p>\n", figure.name);
        }
    }
    return html;
}

std::string findings_list(const Verification& verification) {
    const std::map<Finding, std::string_view> meanings = {
        {Finding::holds, "True as stated."},
        {Finding::loose, "True, and a sharper statement is checked."},
        {Finding::artefact, "The number is reproduced, but is not the quantity it is presented as."},
        {Finding::unsupported, "The argument or the data do not yield the statement."},
        {Finding::refuted, "A counterexample is checked, and so is a repaired statement."},
        {Finding::undecided, "A check failed."}};
    std::string items;
    for (const auto& meaning : meanings) {
        const auto count = std::count_if(
            verification.results.begin(), verification.results.end(),
            [&](const ClaimResult& result) { return result.evidence && result.finding == meaning.first; });
        if (count > 0) {
            items += fmt::format("<dt>{} <b>{}</b></dt><dd>{}</dd>\n", tag_html(name_of(meaning.first)),
                                 count, meaning.second);
        }
    }
    return items;
}

std::string failures_and_skips(const Verification& verification) {
    std::string html;
    std::map<std::string, std::vector<std::string>> skipped_by_reason;
    for (const ClaimResult& result : verification.results) {
        if (went_wrong(result)) {
            html += fmt::format("<p>{} {}: {}</p>\n", tag_html(name_of(result.status)), claim_link(result),
                                html_escaped(result.reason));
        } else if (result.status == proofs_check::Status::skipped) {
            skipped_by_reason[result.reason].push_back(claim_link(result));
        }
    }
    for (const auto& [reason, links] : skipped_by_reason) {
        html += fmt::format("<details><summary>{} skipped: {}</summary><p>{}</p></details>\n", links.size(),
                            html_escaped(reason), fmt::join(links, ", "));
    }
    return html;
}

std::string correction_articles(const std::vector<ClaimResult>& results) {
    std::string html;
    for (const ClaimResult& result : results) {
        html += needs_correction(result) ? correction_article(result) : "";
    }
    return html.empty() ? "<p>These claims call for none.</p>" : html;
}

std::string provenance_list(const proofs_check::Settings& settings) {
    std::vector<std::pair<std::string, std::string>> facts = {
        {"scalelaw", numerics::version()},
        {"Seed", std::to_string(settings.seed)},
        {"Precision",
         fmt::format("{} significant digits shown, computed with guard digits", settings.digits)},
        {"Replicates", fmt::format("at least {} for each sampled claim", settings.replicates)}};
    const auto libraries = numerics::library_versions();
    facts.insert(facts.end(), libraries.begin(), libraries.end());
    std::string items;
    for (const auto& [name, value] : facts) {
        items += fmt::format("<dt>{}</dt><dd>{}</dd>\n", html_escaped(name), html_escaped(value));
    }
    return items;
}

} // namespace

std::string html_report(const Verification& verification) {
    std::map<std::string, std::string> figures = figures_by_claim(verification);
    std::string overview;
    std::string claims;
    for (const ClaimResult& result : verification.results) {
        overview += overview_row(result);
        claims += claim_article(result, figures[result.claim.id]);
    }
    return fmt::format(
        fmt::runtime(page_template), fmt::arg("style", report_style),
        fmt::arg("counts", status_counts(verification)), fmt::arg("findings", findings_list(verification)),
        fmt::arg("not_passed", failures_and_skips(verification)),
        fmt::arg("corrections", correction_articles(verification.results)), fmt::arg("overview", overview),
        fmt::arg("claims", claims), fmt::arg("provenance", provenance_list(verification.settings)));
}

} // namespace scalelaw::figures
