#pragma once

#include "theory/shells/shells.hpp"

#include <filesystem>

namespace scalelaw::theory {

/// Reads E|x|⁰, E|x|², ... as exact decimals or fractions, in one column or one row, from at most 64 KiB.
/// '#' starts a comment, and lines of words before the first number are a title or header.
/// Throws InputError with the file, the line and the cause.
ListedMoments read_moments(const std::filesystem::path& path);

} // namespace scalelaw::theory
