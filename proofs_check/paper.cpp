#include "proofs_check/paper.hpp"

#include "numerics/core/errors.hpp"
#include "numerics/core/files.hpp"

#include "numerics/core/nearest_name.hpp"
#include "proofs_check/catalogue.hpp"
#include "proofs_check/own_claims.hpp"
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

namespace scalelaw::proofs_check {
namespace {

using numerics::InputError;

[[noreturn]] void refuse_entry(const toml::node& node, std::string_view id, std::string_view cause) {
    throw InputError(fmt::format("line {}: {}: {}", node.source().begin.line, id, cause));
}

Printed parse_printed(const toml::node& node, std::string_view id) {
    if (!node.is_table()) {
        refuse_entry(node, id, "`printed` must be a table such as { inner_radius = \"0.3\" }");
    }
    Printed printed;
    for (const auto& [name, number] : *node.as_table()) {
        if (!number.is_string()) {
            refuse_entry(number, id, fmt::format("put {} in quotes, so that its digits count", name.str()));
        }
        try {
            printed.numbers.emplace(name.str(),
                                    PrintedNumber::parse(number.as_string()->get(), std::string(name.str())));
        } catch (const InputError& error) {
            refuse_entry(number, id, fmt::format("{}: {}", name.str(), error.what()));
        }
    }
    return printed;
}

std::string quoted_text(const toml::node& node, std::string_view id, std::string_view key) {
    if (!node.is_string()) {
        refuse_entry(node, id, fmt::format("put `{}` in quotes", key));
    }
    return node.as_string()->get();
}

void require_entry_keys(const toml::table& table, std::string_view id,
                        const std::vector<std::string>& known) {
    for (const auto& [key, value] : table) {
        if (!std::ranges::contains(known, key.str())) {
            refuse_entry(
                value, id,
                fmt::format(
                    "unknown key `{}`, nearest to `{}`; this entry may have {}, and its id goes in quotes",
                    key.str(), numerics::nearest_name(key.str(), known), fmt::join(known, ", ")));
        }
    }
}

template <class Map>
std::string nearest_key(std::string_view word, const Map& map) {
    std::vector<std::string> keys;
    keys.reserve(map.size());
    for (const auto& entry : map) {
        keys.push_back(entry.first);
    }
    return numerics::nearest_name(word, keys);
}

Finding expected_in(const toml::table& table, std::string_view id, Finding otherwise) {
    if (!table.contains("expected")) {
        return otherwise;
    }
    const auto expected = finding_named(table["expected"].value_or(std::string_view{}));
    if (!expected) {
        refuse_entry(table, id,
                     R"(`expected` must be "holds", "loose", "artefact", "unsupported" or "false")");
    }
    return *expected;
}

/// An entry as it stands, with no defaults.
PaperEntry plain_entry(const toml::table& table, std::string_view id) {
    return {expected_in(table, id, Finding::holds),
            table.contains("printed") ? parse_printed(*table.get("printed"), id) : Printed{}};
}

/// What the table gives takes the place of what the built-in entry has.
PaperEntry revised_entry(const toml::table& table, const std::string& id, bool whole_copy) {
    require_entry_keys(table, id, {"expected", "printed", "revision"});
    PaperEntry entry = built_in_paper().at(id);
    const PaperEntry given = plain_entry(table, id);
    if (const toml::node* node = table.get("revision")) {
        const std::string revision = quoted_text(*node, id, "revision");
        if (revision != "corrected" && revision != "withdrawn") {
            refuse_entry(*node, id,
                         fmt::format(R"(`revision` must be "corrected" or "withdrawn"; the nearest is "{}")",
                                     numerics::nearest_name(revision, {"corrected", "withdrawn"})));
        }
        entry.revision = revision == "corrected" ? Revision::corrected : Revision::withdrawn;
    }
    // A corrected claim is expected to hold once the finding that it corrects is shown.
    entry.expected =
        entry.revision == Revision::corrected ? entry.expected : expected_in(table, id, entry.expected);
    const std::vector<std::string> corrected =
        entry.revision == Revision::corrected ? select_claims(paper_claims(), {id}).front().corrected_numbers
                                              : std::vector<std::string>{};
    for (const auto& [name, number] : entry.printed.numbers) {
        if (whole_copy && !given.printed.numbers.contains(name)) {
            refuse_entry(table, id, fmt::format("the number `{}` is missing; is the file cut short?", name));
        }
    }
    for (const auto& [name, number] : given.printed.numbers) {
        if (!entry.printed.numbers.contains(name)) {
            refuse_entry(
                *table["printed"][name].node(), id,
                fmt::format("unknown number `{}`; {}", name,
                            entry.printed.numbers.empty()
                                ? "this claim prints none"
                                : "the nearest is `" + nearest_key(name, entry.printed.numbers) + "`"));
        }
        (std::ranges::contains(corrected, name) ? entry.printed.of_correction : entry.printed.numbers)[name] =
            number;
    }
    return entry;
}

OwnCheck own_check(const toml::table& table, const std::string& id, const std::string& key) {
    const toml::node& node = *table.get(key);
    const std::string text = quoted_text(node, id, key);
    const toml::node* at = &node;
    std::vector<queries::Variable> variables;
    std::optional<PrintedNumber> printed;
    const toml::node* ranges = key == "assert" ? table.get("for_all") : nullptr;
    const toml::node* number = key == "value" ? table.get("printed") : nullptr;
    try {
        if (ranges != nullptr) {
            at = ranges;
            if (!ranges->is_table()) {
                throw InputError(R"(`for_all` must be a table such as { x = "[0, 1]" })");
            }
            for (const auto& [name, range] : *ranges->as_table()) {
                at = &range;
                if (!range.is_string()) {
                    throw InputError(fmt::format("put the range of {} in quotes", name.str()));
                }
                variables.emplace_back(std::string(name.str()), range.as_string()->get());
            }
        }
        if (number != nullptr) {
            at = number;
            if (!number->is_string()) {
                throw InputError("put `printed` in quotes, so that its digits count");
            }
            printed = PrintedNumber::parse(number->as_string()->get(), "value");
        }
        at = &node;
        OwnCheck check{key == "value" ? text : "", queries::Assertion(text, std::move(variables)), printed};
        if (check.assertion.is_comparison() != (key == "assert")) {
            throw InputError(key == "assert" ? "`assert` needs a comparison: <, <=, ==, >= or >"
                                             : "`value` takes no comparison; use `assert`");
        }
        return check;
    } catch (const InputError& error) {
        refuse_entry(*at, id, error.what());
    }
}

PaperEntry own_entry(const toml::table& table, const std::string& id) {
    const std::vector<std::string> own_keys{"statement", "assert", "for_all", "value", "printed", "expected"};
    if (!table.contains("assert") && !table.contains("value") &&
        (table.empty() || table.contains("revision") || table.contains("expected") ||
         table["printed"].is_table())) {
        refuse_entry(
            table, id,
            fmt::format(
                "unknown claim `{}`; the nearest is `{}`, and a claim of your own needs `assert` or `value`",
                id, nearest_key(id, built_in_paper())));
    }
    require_entry_keys(table, id, own_keys);
    if (id.empty() || id.size() > 80 || !std::ranges::all_of(id, [](unsigned char letter) {
            return letter < '~' &&
                   (std::isalnum(letter) != 0 || letter == '.' || letter == '_' || letter == '-');
        })) {
        refuse_entry(table, id, "an id is up to 80 letters, digits, full stops, _ and -");
    }
    if ((!table.contains("assert") && (table.contains("for_all") || !table.contains("value"))) ||
        (table.contains("printed") && !table.contains("value"))) {
        refuse_entry(
            table, id,
            "a claim needs `assert` or `value`; `for_all` goes with the first and `printed` with the second");
    }
    std::vector<OwnCheck> checks;
    for (const char* key : {"value", "assert"}) {
        if (table.contains(key)) {
            checks.push_back(own_check(table, id, key));
        }
    }
    const queries::Assertion& last = checks.back().assertion;
    std::string statement = table.contains("statement")
                                ? quoted_text(*table.get("statement"), id, "statement")
                                : last.text() + (last.quantifiers().empty() ? "" : ", " + last.quantifiers());
    return {.expected = expected_in(table, id, Finding::holds),
            .printed = {},
            .own = own_claim(id, std::move(statement), std::move(checks))};
}

toml::table parse_toml(std::string_view text) try {
    return toml::parse(text);
} catch (const toml::parse_error& error) {
    throw InputError(fmt::format("line {}: {}", error.source().begin.line, error.description()));
}

template <class Read>
Paper parse_entries(const toml::table& document, const Read& read) {
    Paper paper;
    for (const auto& [key, node] : document) {
        const std::string id(key.str());
        if (id == "format") {
            continue;
        }
        if (!node.is_table()) {
            refuse_entry(node, id,
                         R"(besides `format`, each entry must be a table such as ["annulus.root"])");
        }
        paper.emplace(id, read(*node.as_table(), id));
    }
    return paper;
}

/// A whole copy of the first release's paper. Claims have been added since, and three findings changed.
void migrate_format_1(Paper& paper) {
    constexpr std::size_t claims_of_format_1 = 66;

    if (paper.size() < claims_of_format_1) {
        throw InputError(fmt::format("it has {} of the {} claims of a whole copy; is the file cut short? To "
                                     "name only what differs, start it with `format = 2`",
                                     paper.size(), claims_of_format_1));
    }
    for (const char* id : {"scale.discrepancy", "scale.escape", "conjecture.residual"}) {
        if (paper.contains(id) && paper.at(id).expected == Finding::holds) {
            paper.at(id).also_accepted = built_in_paper().at(id).expected;
        }
    }
}

} // namespace

std::string_view built_in_paper_text() {
    return
#include "proofs_check/paper.toml.inc"
        ;
}

const Paper& built_in_paper() {
    static const Paper paper = parse_entries(parse_toml(built_in_paper_text()), plain_entry);
    return paper;
}

Paper read_paper(const std::filesystem::path& path) {
    const std::string text = numerics::read_toml_text(path);
    try {
        const toml::table document = parse_toml(text);
        const bool whole_copy = !document.contains("format") || document["format"] == 1;
        if (!whole_copy && document["format"] != 2) {
            throw InputError("`format` must be 1 or 2; is the file from a later version?");
        }
        Paper paper = parse_entries(document, [&](const toml::table& table, const std::string& id) {
            return built_in_paper().contains(id) ? revised_entry(table, id, whole_copy)
                                                 : own_entry(table, id);
        });
        if (whole_copy) {
            migrate_format_1(paper);
        }
        paper.insert(built_in_paper().begin(), built_in_paper().end());
        return paper;
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", path.string(), error.what()));
    }
}

} // namespace scalelaw::proofs_check
