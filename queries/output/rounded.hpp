#pragma once

#include "numerics/numbers/evidence.hpp"

#include <string>

namespace scalelaw::queries {

/// A real result: what is known of it, and the digits that all of that rounds to.
struct Rounded {
    numerics::Graded<Interval> enclosure;
    std::string text;

    numerics::Evidence evidence() const { return enclosure.evidence(); }
};

/// Throws PrecisionTooLow unless that many digits are known.
Rounded rounded(const numerics::Graded<Interval>& value, int digits);
std::vector<Rounded> rounded(const std::vector<Interval>& values, int digits);

/// As many digits as are known, up to `most`.
Rounded rounded_up_to(const numerics::Graded<Interval>& value, int most);

} // namespace scalelaw::queries
