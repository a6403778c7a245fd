#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace scalelaw::tests {

/// A file of this repository.
std::filesystem::path source_file(const std::string& relative);

/// A file of the public data in the folder that SCALELAW_DATA names. Empty, after a warning, if that
/// variable is unset: the test then has nothing to compare with.
std::optional<std::filesystem::path> public_data(const std::string& relative);

/// A new folder, removed with its content at the end of the scope.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }

    /// Writes a file in the folder and returns its path.
    std::string write(const std::string& name, std::string_view content) const;

private:
    std::filesystem::path path_;
};

} // namespace scalelaw::tests
