#include "cli/commands/commands.hpp"
#include "proofs_check/catalogue.hpp"
#include "proofs_check/paper.hpp"
#include "proofs_check/reports/json.hpp"
#include "proofs_check/reports/terminal.hpp"

#include <fmt/core.h>

namespace scalelaw::cli {
namespace {

Exit run_list(const Arguments& arguments, std::ostream& out) {
    using namespace proofs_check;
    if (arguments.has("--paper-file")) {
        out << built_in_paper_text();
        return Exit::success;
    }
    Json claims = Json::array();
    std::string text;
    for (const Claim& claim : select_claims(paper_claims(), arguments.list("ID"))) {
        const std::string_view expected = name_of(built_in_paper().at(claim.id).expected);
        claims.push_back({{"id", claim.id},
                          {"section", claim.section},
                          {"expected", expected},
                          {"statement", claim.statement}});
        text += fmt::format("{} (section {}, {})\n{}", claim.id, claim.section, expected,
                            wrapped("    ", claim.statement, 4));
    }
    out << (arguments.wants_json() ? json_text({{"claims", claims}}) : text);
    return Exit::success;
}

} // namespace

Command list_command() {
    return {
        "list",
        "List the claims, with the finding recorded for each",
        "scalelaw list 'law.*'",
        {{"ID", "Claim ids or patterns (default: all)", Arity::repeated},
         {"--paper-file", "Print the built-in paper.toml instead, to start a revision from", Arity::flag}},
        run_list};
}

} // namespace scalelaw::cli
