#pragma once

#include "proofs_check/runner.hpp"

#include <string>
#include <string_view>
#include <vector>

// What the reports have in common.

namespace scalelaw::proofs_check {

struct Headline {
    std::string paper_says;
    std::string we_find;
};

/// The pair of short values that stands for a claim. A failed check takes precedence.
Headline headline_of(const ClaimResult& result);

/// The finding and the evidence grade, or "-" for a claim that did not run to its end.
std::string_view finding_text(const ClaimResult& result);
std::string_view evidence_text(const ClaimResult& result);

std::string_view scope_text(const ClaimResult& result);

/// The page that has the general argument for a claim of the paper that is not sampled; otherwise empty.
std::string written_proof(const ClaimResult& result);

/// Whether the claim was checked and is not simply true as stated.
bool needs_correction(const ClaimResult& result);

/// Failed, or broke.
bool went_wrong(const ClaimResult& result);

std::size_t count_status(const Verification& verification, Status status);

/// "19 holds, 4 loose, 2 false"
std::string finding_counts(const Verification& verification);

/// "30 passed, 1 failed, 2 skipped"; errors count as failed.
std::string status_counts(const Verification& verification);

} // namespace scalelaw::proofs_check
