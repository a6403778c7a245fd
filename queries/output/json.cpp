#include "queries/output/json.hpp"

namespace scalelaw::queries {

std::string json_text(const Json& value, int indent) {
    return value.dump(indent, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string well_formed(const std::string& text) {
    std::string valid = Json::parse(json_text(text));
    std::ranges::replace_if(
        valid, [](unsigned char byte) { return byte < ' ' && byte != '\n' && byte != '\t'; }, ' ');
    return valid;
}

void to_json(Json& json, const Rounded& value) {
    json = value.text;
}

Json whole_number_json(const Integer& value) {
    return abs(value) <= 1L << 53 ? Json(value.convert_to<long>()) : Json(value.str());
}

} // namespace scalelaw::queries
