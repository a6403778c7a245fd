#pragma once

#include "theory/families/detection.hpp"

#include <optional>

namespace scalelaw::theory {

/// One family at one scale and mass. Each degree has its own best parameters.
struct Standing {
    std::string family;
    Rational scale;
    Rational mass;
    long optimum = 0; ///< The sharp degree for a point mass.
    std::optional<Detection> detection{};
    std::string why_no_detection{};
    std::optional<FamilyDegree> found{}; ///< The paper's count.
    std::string why_none{};
    int rank = 0; ///< 1 for the least detecting degree here; equal degrees share a rank, and none has 0.
};

/// A faulty profile throws InputError. `proof` is for the paper's count.
Standing standing_of(const Family& family, const Rational& scale, const Rational& mass,
                     Proof proof = Proof::where_possible);

/// Every family at every scale and mass: by scale, then by mass, both as given, then by rank.
std::vector<Standing> rank_families(const std::vector<Family>& families, const std::vector<Rational>& scales,
                                    const std::vector<Rational>& masses, Proof proof = Proof::where_possible);

} // namespace scalelaw::theory
