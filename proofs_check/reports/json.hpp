#pragma once

#include <nlohmann/json.hpp>

#include <string>

namespace scalelaw::proofs_check {

using Json = nlohmann::ordered_json;

struct ClaimResult;

Json claim_json(const ClaimResult& result);

/// Indented, or on one line if `indent` is -1, with a final newline. Bytes that are not UTF-8 become U+FFFD.
std::string json_text(const Json& value, int indent = 2);

} // namespace scalelaw::proofs_check
