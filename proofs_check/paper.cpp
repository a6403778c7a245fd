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

PaperEntry parse_entry(const toml::node& node, std::string_view id) {
    if (!node.is_table()) {
        refuse_entry(node, id, "an entry must be a table such as [\"annulus.root\"]");
    }
    const toml::table& table = *node.as_table();
    PaperEntry entry;
    for (const auto& [key, value] : table) {
        if (key == "printed") {
            entry.printed = parse_printed(value, id);
        } else if (key != "expected") {
            refuse_entry(value, id,
                         fmt::format("unknown key `{}`; an entry has `expected` and `printed`, and its id "
                                     "goes in quotes",
                                     key.str()));
        }
    }
    const auto expected = finding_named(table["expected"].value_or(std::string_view{}));
    if (!expected) {
        refuse_entry(node, id,
                     R"(`expected` must be "holds", "loose", "artefact", "unsupported" or "false")");
    }
    entry.expected = *expected;
    return entry;
}

Paper parse_paper(std::string_view text) {
    toml::table document;
    try {
        document = toml::parse(text);
    } catch (const toml::parse_error& error) {
        throw InputError(fmt::format("line {}: {}", error.source().begin.line, error.description()));
    }
    Paper paper;
    for (const auto& [id, node] : document) {
        paper.emplace(id.str(), parse_entry(node, id.str()));
    }
    return paper;
}

template <class Map>
void require_same_keys(const Map& given, const Map& wanted, const std::string& kind) {
    for (const auto& [key, value] : given) {
        if (!wanted.contains(key)) {
            throw InputError(fmt::format("unknown {} `{}`", kind, key));
        }
    }
    for (const auto& [key, value] : wanted) {
        if (!given.contains(key)) {
            throw InputError(fmt::format("the {} `{}` is missing; is the file cut short?", kind, key));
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
    static const Paper paper = parse_paper(built_in_paper_text());
    return paper;
}

Paper read_paper(const std::filesystem::path& path) {
    const std::string text = numerics::read_toml_text(path);
    try {
        Paper paper = parse_paper(text);
        require_same_keys(paper, built_in_paper(), "claim");
        for (const auto& [id, entry] : paper) {
            require_same_keys(entry.printed.numbers, built_in_paper().at(id).printed.numbers, id + " number");
        }
        return paper;
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", path.string(), error.what()));
    }
}

} // namespace scalelaw::proofs_check
