#pragma once

#include "numerics/prover/search.hpp"

namespace scalelaw::queries {

/// A variable and its range: "[a, b]" with ( or ) for an open end and inf for none, or "m..n" for integers.
struct Variable {
    /// The ends may be constant expressions, such as pi/2. Throws InputError for a malformed or empty range.
    Variable(std::string its_name, const std::string& its_range);

    std::string name;
    std::string range;
    std::optional<numerics::RealRange> real; ///< Empty for integers.
    long first = 0;
    long last = 0;
};

/// "x in [0.5, 1], y = 2"
std::string box_text(const std::vector<std::string>& names, const numerics::Box& box);

} // namespace scalelaw::queries
