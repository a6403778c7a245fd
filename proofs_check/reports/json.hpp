#pragma once

#include "queries/output/json.hpp"

#include <string>

namespace scalelaw::proofs_check {

struct ClaimResult;

queries::Json json_of(const ClaimResult& result);

} // namespace scalelaw::proofs_check
