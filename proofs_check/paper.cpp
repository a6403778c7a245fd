#include "proofs_check/paper.hpp"

#include "numerics/core/errors.hpp"
#include "numerics/core/files.hpp"

#include <fmt/core.h>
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
            printed.numbers.emplace(name.str(), PrintedNumber::parse(number.as_string()->get()));
        } catch (const InputError& error) {
            refuse_entry(number, id, fmt::format("{}: {}", name.str(), error.what()));
        }
    }
    return printed;
}

/// What the table gives takes the place of what `entry` has.
PaperEntry parse_entry(const toml::node& node, std::string_view id, PaperEntry entry) {
    if (!node.is_table()) {
        refuse_entry(node, id, "an entry must be a table such as [\"annulus.root\"]");
    }
    const toml::table& table = *node.as_table();
    for (const auto& [key, value] : table) {
        if (key == "printed") {
            Printed given = parse_printed(value, id);
            given.numbers.merge(entry.printed.numbers);
            entry.printed = std::move(given);
        } else if (key != "expected") {
            refuse_entry(value, id,
                         fmt::format("unknown key `{}`; an entry has `expected` and `printed`, and its id "
                                     "goes in quotes",
                                     key.str()));
        }
    }
    if (!table.contains("expected")) {
        return entry;
    }
    const auto expected = finding_named(table["expected"].value_or(std::string_view{}));
    if (!expected) {
        refuse_entry(node, id,
                     R"(`expected` must be "holds", "loose", "artefact", "unsupported" or "false")");
    }
    entry.expected = *expected;
    return entry;
}

toml::table parse_toml(std::string_view text) try {
    return toml::parse(text);
} catch (const toml::parse_error& error) {
    throw InputError(fmt::format("line {}: {}", error.source().begin.line, error.description()));
}

Paper parse_entries(const toml::table& document, const Paper& defaults) {
    Paper paper;
    for (const auto& [key, node] : document) {
        const std::string id(key.str());
        if (id != "format") {
            paper.emplace(id, parse_entry(node, id, defaults.contains(id) ? defaults.at(id) : PaperEntry{}));
        }
    }
    return paper;
}

template <class Map>
void require_keys_among(const Map& given, const Map& known, std::string_view complaint) {
    for (const auto& [key, value] : given) {
        if (!known.contains(key)) {
            throw InputError(fmt::format(fmt::runtime(complaint), key));
        }
    }
}

/// A whole copy of the first release's paper. Claims have been added since, and three findings changed.
void migrate_format_1(Paper& paper) {
    constexpr std::size_t claims_of_format_1 = 66;
    for (const auto& [id, entry] : paper) {
        require_keys_among(built_in_paper().at(id).printed.numbers, entry.printed.numbers,
                           "the " + id + " number `{}` is missing; is the file cut short?");
    }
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
    static const Paper paper = parse_entries(parse_toml(built_in_paper_text()), {});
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
        Paper paper = parse_entries(document, whole_copy ? Paper{} : built_in_paper());
        require_keys_among(paper, built_in_paper(), "unknown claim `{}`");
        for (const auto& [id, entry] : paper) {
            require_keys_among(entry.printed.numbers, built_in_paper().at(id).printed.numbers,
                               "unknown " + id + " number `{}`");
        }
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
