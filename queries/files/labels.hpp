#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace scalelaw::queries {

/// The labels of so many rows, from text with one a line or `.npy` with one a row. Leading lines that are too
/// many, and that no other line repeats, are headings. Throws InputError if an empty line may be a missing
/// label.
std::vector<std::string> read_labels(const std::filesystem::path& path, std::size_t rows);

} // namespace scalelaw::queries
