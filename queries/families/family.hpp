#pragma once

#include "queries/families/family_choice.hpp"
#include "theory/decay/decay_class.hpp"
#include "theory/families/comparison.hpp"

namespace scalelaw::queries {

struct FamilyRequest {
    Scale scale;
    Mass mass;
    theory::Family family;
    /// How far to follow the spectrum for the decay fit; by default well past the mass.
    std::optional<Whole<"--decades", 15, 280>> decades{};
    bool degree_only = false;

    static FamilyRequest from(const Arguments& arguments);
};

struct FamilyResult {
    FamilyRequest request;
    theory::FamilyDegree found;
    long optimum = 0;
    std::vector<std::string> at_range_end{};
    std::optional<theory::DecayFit> decay{};
    std::optional<theory::MassExponent> mass_exponent{};
};

FamilyResult family(const FamilyRequest& request);

Json json_of(const FamilyResult& result);

struct RankingRequest {
    std::vector<theory::Family> families;
    std::vector<Scale> scales{Rational(1, 10)};
    std::vector<Mass> masses{Rational(1, 1'000'000)};

    static RankingRequest from(const Arguments& arguments);
};

/// A table for each scale and mass.
struct Ranking {
    std::vector<std::vector<theory::Standing>> tables;
};

Ranking families(const RankingRequest& request);

Json json_of(const Ranking& ranking);

} // namespace scalelaw::queries
