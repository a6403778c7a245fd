#pragma once

#include <string>
#include <string_view>

namespace scalelaw::figures {

/// Text for an HTML element or a quoted attribute.
std::string html_escaped(std::string_view text);

/// The same for a claim's mathematics: "T_m" and "c_{10}" get subscripts, "ε^(−2/3)" a superscript.
std::string typeset(std::string_view text);

/// The address of an image that holds the SVG itself.
std::string svg_address(std::string_view svg);

/// The MathML that goes with a claim, or nothing.
std::string key_formulas(const std::string& claim_id);

} // namespace scalelaw::figures
