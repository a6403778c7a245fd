#pragma once

#include "numerics/numbers/evidence.hpp"

// The lower half of the sharp law in fractions, so that "equal moments" means equal. As in extremal.hpp, the
// feature is at u = 0 and the rest of the domain is s <= u <= 1.

namespace scalelaw::theory {

struct ExactAtom {
    Rational position;
    Rational weight;
};

struct ExactPair {
    std::vector<ExactAtom> with_feature; ///< Its first atom is the feature.
    std::vector<ExactAtom> without_feature;
};

/// Two measures with equal moments through degree m in u. Their atoms are the points of alternation, rounded
/// to short fractions, so the feature's mass is a little below the greatest possible.
ExactPair exact_pair(const Rational& s, int m);

/// Both are probability measures on [0,1] with equal moments through degree m; one has more than `mass` at 0,
/// and the other nothing below s.
numerics::Truth hides_mass(const ExactPair& pair, const Rational& s, int m, const Rational& mass);

} // namespace scalelaw::theory
