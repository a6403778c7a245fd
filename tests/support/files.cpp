#include "tests/support/files.hpp"

#include "numerics/core/files.hpp"

#include <cstdlib>
#include <iostream>

namespace scalelaw::tests {

std::filesystem::path source_file(const std::string& relative) {
    return std::filesystem::path(SCALELAW_SOURCE_DIR) / relative;
}

std::optional<std::filesystem::path> public_data(const std::string& relative) {
    const char* folder = std::getenv("SCALELAW_DATA");
    if (folder == nullptr) {
        std::cout << "Skipped: SCALELAW_DATA does not name the folder of " << relative << '\n';
        return std::nullopt;
    }
    return std::filesystem::path(folder) / relative;
}

ScratchFolder::ScratchFolder() {
    std::string pattern = std::filesystem::temp_directory_path() / "scalelaw-test-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) {
        throw std::runtime_error("cannot make a scratch folder");
    }
    path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::string ScratchFolder::write(const std::string& name, std::string_view content) const {
    numerics::write_file(path_ / name, content);
    return path_ / name;
}

} // namespace scalelaw::tests
