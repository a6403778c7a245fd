#pragma once

#include "proofs_check/runner.hpp"

namespace scalelaw::figures {

/// One self-contained page, with no script: summary, corrections, each claim, and how it was made.
/// It draws the figures of the claims that ran, and no others, so it needs gnuplot if there are any.
std::string html_report(const proofs_check::Verification& verification);

} // namespace scalelaw::figures
