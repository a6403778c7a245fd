#include "numerics/core/nearest_name.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace scalelaw::numerics {

std::string nearest_name(std::string_view word, const std::vector<std::string>& names) {
    word = word.substr(0, 100);
    const auto distance = [&](const std::string& name) {
        std::vector<std::size_t> row(word.size() + 1);
        std::ranges::iota(row, 0);
        for (const char letter : name) {
            std::size_t diagonal = row[0]++;
            for (std::size_t k = 1; k < row.size(); ++k) {
                diagonal = std::exchange(row[k], std::min({row[k] + 1, row[k - 1] + 1,
                                                           diagonal + (letter == word[k - 1] ? 0 : 1)}));
            }
        }
        return row.back();
    };
    return names.empty() ? "" : std::ranges::min(names, {}, distance);
}

} // namespace scalelaw::numerics
