#pragma once

#include "proofs_check/framework/claim.hpp"
#include "proofs_check/paper.hpp"

#include <optional>
#include <string>
#include <vector>

namespace scalelaw::proofs_check {

struct ClaimResult {
    Claim claim;
    Record record;
    Status status = Status::error;
    Finding finding = Finding::undecided;
    Finding expected = Finding::holds;
    std::optional<Evidence> evidence;
    Scope scope = Scope::cases;
    std::string reason; ///< Why the status is not `pass`.
    double seconds = 0;
};

struct Verification {
    Settings settings;
    std::vector<ClaimResult> results;

    /// Whether no claim failed or broke.
    bool passed() const;
};

/// Runs one claim. Whatever it throws becomes the status `error` or `skipped`.
ClaimResult run_claim(const Claim& claim, const PaperEntry& entry, const Settings& settings);

/// Runs the claims in parallel. With `strict`, any finding but `holds` and `loose` fails.
Verification verify(const std::vector<Claim>& claims, const Paper& paper, const Settings& settings,
                    bool strict = false);

} // namespace scalelaw::proofs_check
