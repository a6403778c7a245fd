#pragma once

#include "numerics/numbers/evidence.hpp"
#include "theory/contrast/witness.hpp"

// The sharp law at any site. Any two of scale, mass and degree give the third. Each function throws
// InputError for a bad site, and past the limits of the exchange or of a witness.

namespace scalelaw::theory {

struct Witness {
    TestPolynomial test;
    HidingPair pair;
};

struct SharpDegree {
    numerics::Graded<Integer> degree;
    bool closed_form = true;        ///< Otherwise found by the exchange, between two certificates.
    std::optional<Witness> witness; ///< The test is of that degree, and the pair agrees through one less.
};

/// The least degree whose hidden mass is below `mass`. Throws AccuracyError if the exchange cannot tell the
/// mass from a threshold, which takes about 9 equal digits.
SharpDegree sharp_degree(const Rational& scale, const Rational& mass, const Site& site,
                         bool with_witness = false);

struct SharpValue {
    Interval value; ///< To the working precision in closed form, and to 6 digits or more by the exchange.
    bool closed_form = true;
    std::optional<Witness> witness{}; ///< Both parts are of the degree given.
};

/// The largest mass of a feature that moments through that degree cannot tell from none within the scale.
SharpValue hidden_mass_at(const Rational& scale, long degree, const Site& site, bool with_witness = false);

/// That degree detects the mass at every scale above this, and at none below. Throws InputError if there is
/// no such scale within the site's limit.
SharpValue finest_scale(const Rational& mass, long degree, const Site& site);

} // namespace scalelaw::theory
