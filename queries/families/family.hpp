#pragma once

#include "queries/families/family_choice.hpp"
#include "theory/decay/decay_class.hpp"
#include "theory/decay/growth.hpp"
#include "theory/families/comparison.hpp"

namespace scalelaw::queries {

struct FamilyRequest {
    Scale scale;
    Mass mass;
    theory::Family family;
    /// How far to follow the spectrum for the decay fit; by default well past the mass.
    std::optional<Whole<"--decades", 15, 280>> decades{};
    bool degree_only = false;
    bool witness = false; ///< Give the coefficients of the detecting polynomial.

    static FamilyRequest from(const Arguments& arguments);
};

/// The family has a detecting degree, the paper's count, or both.
struct FamilyResult {
    FamilyRequest request;
    theory::Standing standing;
    std::optional<theory::DecayFit> decay{}; ///< Of the count's member, or else of the detecting one.
    std::optional<theory::Growth> growth{};
};

FamilyResult family(const FamilyRequest& request);

Json json_of(const FamilyResult& result);

struct RankingRequest {
    std::vector<theory::Family> families;
    std::vector<Scale> scales{Rational(1, 10)};
    std::vector<Mass> masses{Rational(1, 1'000'000)};

    bool witness = false;

    static RankingRequest from(const Arguments& arguments);
};

/// A table for each scale and mass.
struct Ranking {
    std::vector<std::vector<theory::Standing>> tables;
    bool witness = false;
};

Ranking families(const RankingRequest& request);

Json json_of(const Ranking& ranking);

/// Of T_0, ..., T_degree, to the digits that the certificate covers.
std::vector<std::string> coefficient_texts(const theory::Detection& detection);

} // namespace scalelaw::queries
