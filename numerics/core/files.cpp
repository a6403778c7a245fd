#include "numerics/core/files.hpp"

#include "numerics/core/errors.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <system_error>

namespace scalelaw::numerics {
namespace {

std::error_code last_system_error() {
    return {errno, std::generic_category()};
}

std::error_code write_bytes(const std::filesystem::path& path, const char* mode, std::string_view content) {
    std::FILE* file = std::fopen(path.c_str(), mode);
    if (file == nullptr) {
        return last_system_error();
    }
    std::error_code error;
    if (std::fwrite(content.data(), 1, content.size(), file) != content.size()) {
        error = last_system_error();
    }
    if (std::fclose(file) != 0 && !error) {
        error = last_system_error();
    }
    return error;
}

void require_no_write_error(const std::filesystem::path& path, std::error_code error) {
    if (error) {
        throw InputError(fmt::format("cannot write {}: {}", path.string(), error.message()));
    }
}

std::error_code replace_whole(const std::filesystem::path& path, std::string_view content) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    const fs::file_status existing = fs::status(path, ignored);
    if (fs::exists(existing) && !fs::is_regular_file(existing)) {
        return write_bytes(path, "wb", content); // A device or pipe must not be renamed over.
    }
    static std::atomic<unsigned> drafts = 0;
    const fs::path target = fs::exists(existing) ? fs::canonical(path) : path;
    const fs::path draft = target.parent_path() / fmt::format(".scalelaw-{}-{}", getpid(), drafts++);
    std::error_code error = write_bytes(draft, "wbx", content);
    if (!error && fs::exists(existing)) {
        fs::permissions(draft, existing.permissions(), error);
    }
    if (!error) {
        fs::rename(draft, target, error);
    }
    if (error) {
        fs::remove(draft, ignored);
    }
    return error;
}

} // namespace

std::ifstream open_input(const std::filesystem::path& path) {
    std::ifstream stream(path, std::ios::binary);
    if (!stream) {
        throw InputError(fmt::format("cannot read {}: {}", path.string(), last_system_error().message()));
    }
    if (std::filesystem::is_directory(path)) {
        throw InputError(fmt::format("cannot read {}: it is a folder", path.string()));
    }
    return stream;
}

std::string read_text(const std::filesystem::path& path, std::size_t max_bytes) {
    std::ifstream stream = open_input(path);
    std::string text;
    std::array<char, 1 << 16> block{};
    while (stream.read(block.data(), block.size()).gcount() > 0) {
        text.append(block.data(), stream.gcount());
        if (text.size() > max_bytes) {
            throw InputError(
                fmt::format("{} is larger than the limit of {} bytes", path.string(), max_bytes));
        }
    }
    if (text.contains('\0')) {
        throw InputError(fmt::format("{} is binary or UTF-16; save it as UTF-8 text", path.string()));
    }
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    return text.starts_with(byte_order_mark) ? text.substr(byte_order_mark.size()) : text;
}

std::string with_line_feeds(std::string text) {
    boost::replace_all(text, "\r\n", "\n");
    std::replace(text.begin(), text.end(), '\r', '\n');
    return text;
}

std::string read_toml_text(const std::filesystem::path& path) {
    constexpr std::ptrdiff_t max_full_stops = 20'000;
    std::string text = read_text(path, std::size_t{1} << 20U);
    if (std::ranges::count(text, '.') > max_full_stops) {
        throw InputError(
            fmt::format("{} is past the limit of {} full stops, which bounds the depth of its keys",
                        path.string(), max_full_stops));
    }
    return text;
}

void require_writable(const std::filesystem::path& path) {
    std::error_code ignored;
    const std::filesystem::file_status existing = std::filesystem::status(path, ignored);
    if (is_directory(existing)) {
        require_no_write_error(path, std::make_error_code(std::errc::is_a_directory));
    }
    if (!exists(existing) && access((path.parent_path() / ".").c_str(), W_OK | X_OK) != 0) {
        require_no_write_error(path, last_system_error());
    }
}

void write_file(const std::filesystem::path& path, std::string_view content) {
    require_no_write_error(path, replace_whole(path, content));
}

} // namespace scalelaw::numerics
