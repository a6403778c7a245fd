#pragma once

#include "numerics/numbers/types.hpp"
#include <filesystem>
#include <vector>

namespace scalelaw::queries {

struct MomentList {
    std::vector<Rational> moments; ///< E|x|⁰, E|x|², ..., at any total mass.

    /// The relative error of each, if they were rounded to as many digits as the longest decimal has. It is 0
    /// for fractions, and for decimals of fewer than 6 digits.
    Rational rounding = 0;
};

/// Reads decimals or fractions, in one column or one row. "# " starts a comment, and lines of words before
/// the first number are a title. Throws InputError with the line and the cause.
MomentList parse_moments(const std::string& text);

/// The same from a file of at most 64 KiB.
MomentList read_moments(const std::filesystem::path& path);

} // namespace scalelaw::queries
