#pragma once

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>

namespace scalelaw::numerics {

/// Opens a file or a pipe for reading bytes. Throws InputError with the path and the cause.
std::ifstream open_input(const std::filesystem::path& path);

/// A UTF-8 text file without its byte-order mark. Throws InputError if it is binary or over `max_bytes`.
std::string read_text(const std::filesystem::path& path, std::size_t max_bytes);

/// The text with each CRLF, and each CR that stands alone, as one LF.
std::string with_line_feeds(std::string text);

/// The text of a TOML file of at most 1 MiB and 20,000 full stops. toml++ recurses once for each part of a
/// dotted key, and sets that no limit.
std::string read_toml_text(const std::filesystem::path& path);

/// Throws, before long work, as write_file would after it: if the path is a folder, or is new and its folder
/// is missing or closed.
void require_writable(const std::filesystem::path& path);

/// Writes a file, replacing an existing one only once the new one is whole.
/// Throws InputError with the path and the cause.
void write_file(const std::filesystem::path& path, std::string_view content);

} // namespace scalelaw::numerics
