#pragma once

#include "proofs_check/framework/claim.hpp"

#include <vector>

// One function a topic, each in the file of its name.

namespace scalelaw::proofs_check {

// Deterministic claims.
std::vector<Claim> radial_claims();
std::vector<Claim> annulus_claims();
std::vector<Claim> shells_claims();
std::vector<Claim> symmetry_claims();
std::vector<Claim> resolution_claims();
std::vector<Claim> chebyshev_claims();
std::vector<Claim> law_claims();
std::vector<Claim> domain_claims();
std::vector<Claim> margin_claims();
std::vector<Claim> families_claims();
std::vector<Claim> fourier_claims();

// Sampled and topological claims.
std::vector<Claim> sampled_kurtosis_claims();
std::vector<Claim> sampled_annulus_claims();
std::vector<Claim> homology_claims();
std::vector<Claim> matching_claims();

// Detection on embeddings.
std::vector<Claim> detection_attack_claims();
std::vector<Claim> detection_calibration_claims();
std::vector<Claim> detection_persistence_claims();

} // namespace scalelaw::proofs_check
