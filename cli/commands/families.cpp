#include "cli/commands/commands.hpp"
#include "cli/commands/shared_options.hpp"
#include "numerics/numbers/decimal.hpp"
#include "queries/families/family.hpp"
#include "queries/output/csv.hpp"
#include "queries/output/terminal.hpp"

#include "numerics/core/errors.hpp"
#include <fmt/ranges.h>

namespace scalelaw::cli {
namespace {

using numerics::exact_text;

std::string ratio_text(long degree, long optimum) {
    return numerics::decimal(Rational(degree, optimum), 4);
}

std::string ranking_csv(const queries::Ranking& ranking) {
    using queries::csv_text;
    // A spreadsheet would read 1/3 as a date.
    const auto number = [](const Rational& value) { return numerics::to_double(value); };
    std::string text = "scale,mass,optimum,family,rank,degree,at_least,ratio,evidence,parameters,reason,"
                       "detecting_degree,detects_above,detection_parameters,detection_reason\n";
    for (const auto& table : ranking.tables) {
        for (const auto& standing : table) {
            text += fmt::format("{:.15g},{:.15g},{},{},", number(standing.scale), number(standing.mass),
                                standing.optimum, csv_text(standing.family));
            const auto& count = standing.found;
            const auto& detection = standing.detection;
            text += fmt::format("{},{},{},{},", detection ? std::to_string(standing.rank) : "",
                                count ? std::to_string(count->degree) : "",
                                count ? std::to_string(count->at_least) : "",
                                detection ? ratio_text(detection->degree, standing.optimum) : "");
            text += count ? fmt::format("{},{},,", name_of(count->evidence),
                                        csv_text(count->function.values_text()))
                          : fmt::format(",,{},", csv_text(standing.why_none));
            text += detection ? fmt::format("{},{},{},\n", detection->degree,
                                            detection->detects_above_text(standing.mass),
                                            csv_text(detection->function.values_text()))
                              : fmt::format(",,,{}\n", csv_text(standing.why_no_detection));
        }
    }
    return text;
}

std::string ranking_text(const queries::Ranking& ranking) {
    std::vector<std::string> texts;
    for (const auto& table : ranking.tables) {
        std::vector<std::vector<std::string>> rows = {
            {"rank", "family", "detecting degree", "ratio", "paper's count", "parameters"}};
        std::string reasons;
        for (const auto& standing : table) {
            const std::string count = standing.found ? degree_text(*standing.found) : "none";
            if (const auto& found = standing.detection) {
                rows.push_back({std::to_string(standing.rank), standing.family, std::to_string(found->degree),
                                ratio_text(found->degree, standing.optimum), count});
                if (!found->function.values.empty()) {
                    rows.back().push_back(found->function.values_text());
                }
            } else {
                reasons += queries::wrapped("-     " + standing.family + ": ",
                                            standing.why_no_detection + "; the paper's count is " + count, 8);
            }
        }
        const auto& first = table.front();
        texts.push_back(fmt::format("Scale {}, point mass {}: the sharp degree is {}\n{}{}",
                                    exact_text(first.scale), exact_text(first.mass), first.optimum,
                                    queries::aligned_table(rows), reasons));
    }
    return fmt::format("{}", fmt::join(texts, "\n"));
}

Exit run_families(const Arguments& arguments, std::ostream& out) {
    if (arguments.has("--witness") && !wants_json(arguments)) {
        throw numerics::InputError("here --witness needs --format json");
    }
    return print(queries::families(queries::RankingRequest::from(arguments)),
                 arguments.text("--format") == "csv" ? ranking_csv : ranking_text, arguments, out);
}

} // namespace

Command families_command() {
    return {
        "families",
        "Rank the test-function families, and your own, against the sharp law",
        "scalelaw families --scale 0.1,0.05 --mass 1e-3,1e-6 --formula \"(1-u^2)^8\" --format csv",
        with_family_options({
            {"NAME", "Built-in families to rank (default: all)", Arity::repeated},
            {"--scale", "Scales strictly between 0 and 1, separated by commas (default: 0.1)",
             Arity::repeated},
            {"--mass", "Masses from 1e-200 to below 1, separated by commas (default: 1e-6)", Arity::repeated},
            {"--witness", "With --format json, add the coefficients of each detecting polynomial",
             Arity::flag},
        }),
        run_families,
        {"text", "json", "csv"}};
}

} // namespace scalelaw::cli
