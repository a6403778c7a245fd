#pragma once

#include "proofs_check/runner.hpp"

#include <string>

namespace scalelaw::proofs_check {

/// A line a claim, then what is not as the paper says, within 80 columns.
std::string text_report(const Verification& verification);

/// One claim in full: statement, method, every check and the correction.
std::string explanation(const ClaimResult& result);

std::string json_report(const Verification& verification);
std::string junit_report(const Verification& verification);
std::string markdown_report(const Verification& verification);

/// Macros that give a manuscript our numbers.
std::string latex_report(const Verification& verification);

} // namespace scalelaw::proofs_check
