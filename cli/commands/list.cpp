#include "cli/commands/commands.hpp"
#include "cli/commands/shared_options.hpp"
#include "proofs_check/request.hpp"
#include "queries/output/terminal.hpp"
#include "queries/quantities.hpp"

#include <fmt/ranges.h>

namespace scalelaw::cli {
namespace {

std::string quantities_text(const queries::Json& list) {
    std::string text;
    for (const queries::Json& quantity : list["quantities"]) {
        const std::vector<std::string> required = quantity["required"];
        const std::vector<std::string> optional = quantity["optional"];
        text += fmt::format("{}({}{})\n{}", quantity["name"].get<std::string>(), fmt::join(required, ", "),
                            optional.empty() ? "" : fmt::format(" [, {}]", fmt::join(optional, ", ")),
                            queries::wrapped("    ", quantity["meaning"].get<std::string>(), 4));
    }
    return text;
}

std::string claims_text(const queries::Json& list) {
    std::string text;
    for (const queries::Json& claim : list["claims"]) {
        const auto field = [&](const char* key) { return claim[key].get<std::string>(); };
        text += fmt::format("{} (section {}, {})\n{}", field("id"), field("section"), field("expected"),
                            queries::wrapped("    ", field("statement"), 4));
    }
    return text;
}

Exit run_list(const Arguments& arguments, std::ostream& out) {
    if (arguments.has("--paper-file")) {
        out << proofs_check::built_in_paper_text();
        return Exit::success;
    }
    const bool quantities = arguments.has("--quantities");
    const queries::Json list =
        quantities ? queries::list_quantities() : proofs_check::list_claims(arguments.list("ID"));
    out << (wants_json(arguments) ? queries::json_text(list)
            : quantities          ? quantities_text(list)
                                  : claims_text(list));
    return Exit::success;
}

} // namespace

Command list_command() {
    return {
        "list",
        "List the claims, with the finding recorded for each",
        "scalelaw list 'law.*'",
        {{"ID", "Claim ids or patterns (default: all)", Arity::repeated},
         {"--quantities", "List the named quantities instead, with their arguments", Arity::flag},
         {"--paper-file", "Print the built-in paper.toml instead, to start a revision from", Arity::flag}},
        run_list};
}

} // namespace scalelaw::cli
