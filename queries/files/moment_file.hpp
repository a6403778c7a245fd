#pragma once

#include "theory/shells/shells.hpp"

#include <filesystem>

namespace scalelaw::queries {

/// Reads E|x|⁰ = 1, E|x|², ... as exact decimals or fractions, in one column or one row. "# " starts a
/// comment, and lines of words before the first number are a title. Throws InputError with the line and the
/// cause.
theory::ListedMoments parse_moments(const std::string& text);

/// The same from a file of at most 64 KiB.
theory::ListedMoments read_moments(const std::filesystem::path& path);

} // namespace scalelaw::queries
