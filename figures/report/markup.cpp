#include "figures/report/markup.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <pugixml.hpp>

#include <sstream>

namespace scalelaw::figures {
namespace {

constexpr const char* formula_sheet =
#include "figures/report/formulas.xml.inc"
    ;

bool is_word_character(char character) {
    return (character >= '0' && character <= '9') || (character >= 'a' && character <= 'z') ||
           (character >= 'A' && character <= 'Z');
}

/// A sub- or superscript, and the bytes that it takes in the plain text.
struct Script {
    std::string_view content;
    std::size_t length = 0;
};

/// A group in brackets, or a word of one or two characters, at the start of the text.
Script leading_script(std::string_view text) {
    for (const auto& [open, close] : {std::pair{"(", ")"}, std::pair{"{", "}"}}) {
        if (const std::size_t end = text.find(close);
            text.starts_with(open) && end != std::string_view::npos) {
            const std::string_view inside = text.substr(1, end - 1);
            return !inside.contains(open) ? Script{inside, end + 1} : Script{};
        }
    }
    constexpr std::string_view floor_end = "⌋";
    if (const std::size_t end = text.find(floor_end);
        text.starts_with("⌊") && end != std::string_view::npos) {
        return {text.substr(0, end + floor_end.size()), end + floor_end.size()};
    }
    const std::size_t length = std::find_if_not(text.begin(), text.end(), is_word_character) - text.begin();
    const bool decimal =
        length + 1 < text.size() && text[length] == '.' && is_word_character(text[length + 1]);
    return length <= 2 && !decimal ? Script{text.substr(0, length), length} : Script{};
}

} // namespace

std::string html_escaped(std::string_view text) {
    std::string escaped(text);
    for (const auto& [character, entity] : {std::pair{"&", "&amp;"}, std::pair{"<", "&lt;"},
                                            std::pair{">", "&gt;"}, std::pair{"\"", "&quot;"}}) {
        boost::replace_all(escaped, character, entity);
    }
    return escaped;
}

std::string typeset(std::string_view text) {
    std::string html;
    std::size_t done = 0;
    for (std::size_t at = 1; at < text.size(); ++at) {
        // An underscore after a whole word belongs to a name.
        const bool lowered = text[at] == '_' &&
                             (at < 2 || !is_word_character(text[at - 2]) || !is_word_character(text[at - 1]));
        const Script script = lowered || text[at] == '^' ? leading_script(text.substr(at + 1)) : Script{};
        if (script.length > 0) {
            html += fmt::format("{0}<{1}>{2}</{1}>", html_escaped(text.substr(done, at - done)),
                                lowered ? "sub" : "sup", html_escaped(script.content));
            at += script.length;
            done = at + 1;
        }
    }
    return html + html_escaped(text.substr(done));
}

std::string svg_address(std::string_view svg) {
    constexpr std::string_view reserved = "%#\"&<>\t\r\n";
    std::string address = "data:image/svg+xml;charset=utf-8,";
    for (const char character : svg) {
        if (!reserved.contains(character)) {
            address += character;
        } else {
            address += fmt::format("%{:02X}", static_cast<int>(character));
        }
    }
    return address;
}

std::string key_formulas(const std::string& claim_id) {
    pugi::xml_document sheet;
    if (!sheet.load_string(formula_sheet)) {
        throw std::logic_error("figures/report/formulas.xml is not well formed");
    }
    std::ostringstream html;
    for (const pugi::xml_node formula : sheet.first_child().find_child_by_attribute("id", claim_id.c_str())) {
        formula.print(html, "", pugi::format_raw | pugi::format_no_empty_element_tags);
    }
    return html.str();
}

} // namespace scalelaw::figures
