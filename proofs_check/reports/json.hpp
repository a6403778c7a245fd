#pragma once

#include "queries/output/json.hpp"

#include <string>

namespace scalelaw::proofs_check {

struct ClaimResult;
struct Verification;

queries::Json json_of(const ClaimResult& result);

queries::Json json_of(const Verification& verification);

} // namespace scalelaw::proofs_check
