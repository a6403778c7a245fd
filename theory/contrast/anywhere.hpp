#pragma once

#include "numerics/numbers/evidence.hpp"
#include "theory/contrast/witness.hpp"

#include <optional>

namespace scalelaw::theory {

/// Where a feature sits: at any place in [-1,1], or at the centre of a cube. The centre of a ball of any
/// dimension is the same problem as that of [-1,1].
struct Site {
    Rational place = 0;
    int cube_dimension = 1;
};

struct Witness {
    TestPolynomial test; ///< Of the worst-case degree: it detects the mass.
    HidingPair pair;     ///< They agree through one degree less, and the feature has at least that mass.
};

struct SharpDegree {
    numerics::Graded<Integer> degree;
    bool closed_form = true; ///< Otherwise found by the exchange, between two certificates.
    std::optional<Witness> witness;
};

/// The worst-case degree. Throws InputError past the limits of the exchange or of a witness, and
/// AccuracyError if the exchange cannot tell the mass from a threshold, which takes about 9 equal digits.
SharpDegree sharp_degree(const Rational& scale, const Rational& mass, const Site& site,
                         bool with_witness = false);

} // namespace scalelaw::theory
