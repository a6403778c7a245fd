#include "proofs_check/catalogue.hpp"

#include "numerics/core/errors.hpp"
#include "proofs_check/claims/topics.hpp"

#include <fmt/format.h>
#include <fnmatch.h>

#include <algorithm>
#include <iterator>

namespace scalelaw::proofs_check {
namespace {

std::vector<Claim> gather_topics() {
    const std::vector<std::vector<Claim>> topics = {
        // Deterministic claims.
        radial_claims(),
        annulus_claims(),
        shells_claims(),
        symmetry_claims(),
        resolution_claims(),
        chebyshev_claims(),
        law_claims(),
        domain_claims(),
        margin_claims(),
        families_claims(),
        fourier_claims(),

        // Sampled and topological claims.
        sampled_kurtosis_claims(),
        sampled_annulus_claims(),
        homology_claims(),
        matching_claims(),

        // Detection on embeddings.
        detection_attack_claims(),
        detection_calibration_claims(),
        detection_persistence_claims(),
    };
    std::vector<Claim> claims;
    for (const auto& topic : topics) {
        claims.insert(claims.end(), topic.begin(), topic.end());
    }
    return claims;
}

bool id_matches(const Claim& claim, const std::string& pattern) {
    return claim.id == pattern || fnmatch(pattern.c_str(), claim.id.c_str(), 0) == 0;
}

} // namespace

const std::vector<Claim>& paper_claims() {
    static const std::vector<Claim> claims = gather_topics();
    return claims;
}

std::vector<Claim> select_claims(const std::vector<Claim>& claims, const std::vector<std::string>& patterns) {
    for (const std::string& pattern : patterns) {
        if (std::ranges::none_of(claims, [&](const Claim& claim) { return id_matches(claim, pattern); })) {
            throw numerics::InputError(
                fmt::format("no claim matches '{}'; `scalelaw list` shows the ids", pattern));
        }
    }
    std::vector<Claim> selected;
    std::copy_if(claims.begin(), claims.end(), std::back_inserter(selected), [&](const Claim& claim) {
        return patterns.empty() ||
               std::ranges::any_of(patterns, [&](const auto& pattern) { return id_matches(claim, pattern); });
    });
    return selected;
}

} // namespace scalelaw::proofs_check
