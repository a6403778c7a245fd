#pragma once

#include "queries/output/rounded.hpp"

#include <nlohmann/json.hpp>

namespace scalelaw::queries {

using Json = nlohmann::ordered_json;

/// Indented, or on one line if `indent` is -1, with a final newline. Bytes that are not UTF-8 become U+FFFD.
std::string json_text(const Json& value, int indent = 2);

/// The text with each byte that is not UTF-8 as U+FFFD, and each control character that XML forbids as a
/// space.
std::string well_formed(const std::string& text);

void to_json(Json& json, const Rounded& value);

/// A JSON number while every reader keeps it exact, up to 2^53; beyond that a string of digits.
Json whole_number_json(const Integer& value);

template <class T>
Json or_null(const std::optional<T>& value) {
    return value ? Json(*value) : Json();
}

} // namespace scalelaw::queries
