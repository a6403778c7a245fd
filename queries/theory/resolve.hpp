#pragma once

#include "queries/arguments/arguments.hpp"
#include "queries/output/json.hpp"
#include "theory/legendre/features.hpp"

namespace scalelaw::queries {

struct ResolveRequest {
    std::vector<Scale> scales;
    /// Features on the paper's grid; by default there is one, at the origin.
    std::optional<Whole<"--count", 1, theory::max_feature_count>> count{};
    Number<"--threshold", above_0> threshold = Rational(1, 20);
    bool relative = false;

    static ResolveRequest from(const Arguments& arguments);
};

struct ResolvedScale {
    Rational scale;
    numerics::Graded<int> degree;
    Rounded difference;
};

/// degree ≈ prefactor·scale^exponent
struct RoundedPowerLaw {
    Rounded prefactor;
    Rounded exponent;
    std::optional<Rounded> correlation; ///< Empty if all degrees are equal.
    std::vector<Rounded> residuals;
};

struct ResolveResult {
    bool relative = false;
    std::vector<ResolvedScale> scales{};
    std::optional<RoundedPowerLaw> fit{}; ///< For two different scales or more.
};

ResolveResult resolve(const ResolveRequest& request);

Json json_of(const ResolveResult& result);

} // namespace scalelaw::queries
