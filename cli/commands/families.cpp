#include "cli/commands/commands.hpp"
#include "cli/family_options.hpp"
#include "numerics/numbers/decimal.hpp"
#include "proofs_check/reports/csv.hpp"
#include "proofs_check/reports/terminal.hpp"
#include "theory/families/catalogue.hpp"
#include "theory/families/comparison.hpp"

#include <fmt/format.h>

namespace scalelaw::cli {
namespace {

using numerics::exact_text;
using theory::Standing;

std::vector<theory::Family> families_to_rank(const Arguments& arguments) {
    std::vector<theory::Family> families;
    for (const std::string& name : arguments.items("NAME")) {
        families.push_back(theory::family_named(name));
    }
    if (families.empty()) {
        families = theory::built_in_families();
    }
    if (auto own = users_family(arguments)) {
        families.insert(families.begin(), *std::move(own));
    }
    return families;
}

std::string ratio_text(const Standing& standing) {
    return numerics::decimal(Rational(standing.found->degree, standing.optimum), 4);
}

std::string ranking_json(const std::vector<Standing>& standings) {
    proofs_check::Json rows = proofs_check::Json::array();
    for (const Standing& standing : standings) {
        proofs_check::Json row = {{"scale", exact_text(standing.scale)},
                                  {"mass", exact_text(standing.mass)},
                                  {"optimum", standing.optimum},
                                  {"family", standing.family}};
        if (standing.found) {
            row["rank"] = standing.rank;
            row.update(family_degree_json(*standing.found, standing.optimum));
        } else {
            row.update({{"rank", nullptr}, {"degree", nullptr}, {"reason", standing.why_none}});
        }
        rows.push_back(std::move(row));
    }
    return proofs_check::json_text({{"ranking", rows}});
}

std::string ranking_csv(const std::vector<Standing>& standings) {
    using proofs_check::csv_text;
    // A spreadsheet would read 1/3 as a date.
    const auto number = [](const Rational& value) { return numerics::to_double(value); };
    std::string text = "scale,mass,optimum,family,rank,degree,at_least,ratio,evidence,parameters,reason\n";
    for (const Standing& standing : standings) {
        text += fmt::format("{:.15g},{:.15g},{},{},", number(standing.scale), number(standing.mass),
                            standing.optimum, csv_text(standing.family));
        const auto& found = standing.found;
        text += found ? fmt::format("{},{},{},{},{},{},\n", standing.rank, found->degree, found->at_least,
                                    ratio_text(standing), theory::evidence_text(*found),
                                    csv_text(found->function.values_text()))
                      : ",,,,,," + csv_text(standing.why_none) + "\n";
    }
    return text;
}

std::string ranking_text(std::span<const Standing> standings) {
    const Standing& first = standings.front();
    std::vector<std::vector<std::string>> rows = {
        {"rank", "family", "degree", "ratio", "evidence", "parameters"}};
    std::string reasons;
    for (const Standing& standing : standings) {
        if (const auto& found = standing.found) {
            rows.push_back({std::to_string(standing.rank), standing.family, theory::degree_text(*found),
                            ratio_text(standing), std::string(theory::evidence_text(*found))});
            if (!found->function.values.empty()) {
                rows.back().push_back(found->function.values_text());
            }
        } else {
            reasons += proofs_check::wrapped("-     " + standing.family + ": ", standing.why_none, 8);
        }
    }
    return fmt::format("Scale {}, mass {}: the optimum is {}\n{}{}", exact_text(first.scale),
                       exact_text(first.mass), first.optimum, proofs_check::aligned_table(rows), reasons);
}

Exit run_families(const Arguments& arguments, std::ostream& out) {
    const std::vector<Rational> scales = arguments.list_between_0_and_1("--scale");
    const std::vector<Rational> masses = arguments.list_between_0_and_1("--mass");
    const std::vector<theory::Family> families = families_to_rank(arguments);
    const std::vector<Standing> standings = theory::rank_families(families, scales, masses);
    if (arguments.text("--format") != "text") {
        out << (arguments.wants_json() ? ranking_json(standings) : ranking_csv(standings));
        return Exit::success;
    }
    for (std::size_t start = 0; start < standings.size(); start += families.size()) {
        out << (start > 0 ? "\n" : "") << ranking_text(std::span(standings).subspan(start, families.size()));
    }
    return Exit::success;
}

} // namespace

Command families_command() {
    return {"families",
            "Rank the test-function families, and your own, against the optimum",
            "scalelaw families --scale 0.1,0.05 --mass 1e-3,1e-6 --formula \"(1-u^2)^8\" --format csv",
            with_family_options({
                {"NAME", "Built-in families to rank (default: all)", Arity::repeated},
                {"--scale", "Scales strictly between 0 and 1, separated by commas", Arity::repeated, "0.1"},
                {"--mass", "Masses from 1e-200 to below 1, separated by commas", Arity::repeated, "1e-6"},
            }),
            run_families,
            {"text", "json", "csv"}};
}

} // namespace scalelaw::cli
