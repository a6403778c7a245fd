#include "queries/files/labels.hpp"

#include "numerics/arrays/cells.hpp"
#include "numerics/arrays/reader.hpp"
#include "numerics/core/errors.hpp"
#include "numerics/core/files.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <map>
#include <memory>
#include <sstream>
#include <utf8proc.h>

namespace scalelaw::queries {
namespace {

struct LabelLines {
    std::vector<std::string> labels;
    std::size_t last_gap = 0; ///< The last empty line between two labels, from 1; or 0.
};

/// In one of Unicode's normal forms. Bytes that are not UTF-8 stay as they are.
std::string normalised(const std::string& label, decltype(utf8proc_NFC)& form) {
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> text(
        form(reinterpret_cast<const utf8proc_uint8_t*>(label.c_str())), &std::free);
    return text ? reinterpret_cast<const char*>(text.get()) : label;
}

bool is_spreadsheet_error(std::string_view label) {
    return std::ranges::contains(std::array{"#DIV/0!", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"},
                                 label);
}

/// "1.0" and "1" are one class. Other decimals stay as written, since "1.10" may be a section and not 1.1.
std::string without_zero_decimals(const std::string& label) {
    const std::size_t mark = label.find_first_not_of("-0123456789");
    if (mark == std::string::npos) {
        return label;
    }
    const auto number = label[mark] == '.' ? numerics::parse_cell(label) : std::nullopt;
    return number && std::abs(*number) < 1e15 && *number == std::round(*number)
               ? fmt::format("{:.0f}", *number)
               : label;
}

LabelLines label_lines(const std::filesystem::path& path, std::string text) {
    constexpr std::string_view padding = " \t\",;";
    std::istringstream lines(numerics::with_line_feeds(std::move(text)));
    LabelLines found;
    std::size_t number = 0;
    std::size_t last_empty = 0;
    for (std::string line; std::getline(lines, line);) {
        ++number;
        if (const std::size_t first = line.find_first_not_of(padding); first != std::string::npos) {
            found.labels.push_back(line.substr(first, line.find_last_not_of(padding) + 1 - first));
            found.last_gap = last_empty;
            if (numerics::is_missing_cell(found.labels.back()) || is_spreadsheet_error(found.labels.back())) {
                throw numerics::InputError(fmt::format("{}: line {} is {}, a missing label", path.string(),
                                                       number, numerics::quoted_cell(found.labels.back())));
            }
            found.labels.back() = without_zero_decimals(normalised(found.labels.back(), utf8proc_NFC));
        } else if (!found.labels.empty()) {
            last_empty = number;
        }
    }
    return found;
}

/// "Sport." once among many "sport" is a slip, while "a" and "A" may both be classes.
void refuse_stray_spellings(const std::filesystem::path& path, const std::vector<std::string>& labels) {
    const auto plain = [](const std::string& label) {
        const std::string folded = normalised(label, utf8proc_NFKC_Casefold);
        return folded.substr(0, folded.find_last_not_of(". ") + 1);
    };
    std::map<std::string, std::size_t> counts;
    std::map<std::string, std::string> usual_spellings;
    for (const std::string& label : labels) {
        if (++counts[label] == 2) {
            usual_spellings.emplace(plain(label), label);
        }
    }
    for (const auto& [label, count] : counts) {
        if (const auto usual = usual_spellings.find(plain(label));
            count == 1 && usual != usual_spellings.end()) {
            throw numerics::InputError(fmt::format(
                "{}: the label {} comes only once, and may be {} mistyped; correct or rename it",
                path.string(), numerics::quoted_cell(label), numerics::quoted_cell(usual->second)));
        }
    }
}

} // namespace

std::vector<std::string> read_labels(const std::filesystem::path& path, std::size_t rows) {
    constexpr std::size_t max_label_bytes = std::size_t{1} << 28U;
    constexpr std::size_t max_headings = 100;
    if (path.extension() == ".npy") {
        const numerics::Cloud numbers = numerics::read_cloud(path);
        std::vector<std::string> labels;
        for (const auto& row : numbers.rowwise()) {
            labels.push_back(fmt::format("{}", fmt::join(row.begin(), row.end(), " ")));
        }
        return labels;
    }
    LabelLines lines = label_lines(path, numerics::read_text(path, max_label_bytes));
    std::vector<std::string>& labels = lines.labels;
    const auto is_lone = [&](const std::string& label) { return std::ranges::count(labels, label) == 1; };
    if (const std::size_t extra = labels.size() - rows; labels.size() > rows && extra <= max_headings) {
        const auto body = labels.begin() + static_cast<std::ptrdiff_t>(extra);
        if (std::all_of(labels.begin(), body, is_lone)) {
            labels.erase(labels.begin(), body);
        }
    }
    // A heading can make up the count for a missing label, and would move the labels between them down a row.
    if (lines.last_gap > 0 && (labels.size() < rows || (labels.size() == rows && is_lone(labels.front())))) {
        throw numerics::InputError(
            fmt::format("{}: line {} is empty, and a label seems to be missing; give one label a row",
                        path.string(), lines.last_gap));
    }
    refuse_stray_spellings(path, labels);
    return std::move(labels);
}

} // namespace scalelaw::queries
