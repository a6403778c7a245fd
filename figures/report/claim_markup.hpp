#pragma once

#include "proofs_check/runner.hpp"

// The parts of the HTML report that show one claim.

namespace scalelaw::figures {

/// A finding or a status, as a coloured word.
std::string tag_html(std::string_view word);

/// The claim's id, as a link to its article.
std::string claim_link(const proofs_check::ClaimResult& result);

/// Its row of the overview.
std::string overview_row(const proofs_check::ClaimResult& result);

/// What the paper says and what is true instead.
std::string correction_article(const proofs_check::ClaimResult& result);

/// The claim in full, ending with the given HTML of its figures.
std::string claim_article(const proofs_check::ClaimResult& result, std::string_view figures);

} // namespace scalelaw::figures
