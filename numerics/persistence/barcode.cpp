#include "numerics/persistence/barcode.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace scalelaw::numerics {

void sort_bars(Diagram& diagram) {
    std::ranges::sort(diagram, [](const Bar& left, const Bar& right) {
        return std::tuple(-left.length(), left.birth, left.death) <
               std::tuple(-right.length(), right.birth, right.death);
    });
}

Bar longest_finite_bar(const Diagram& diagram) {
    Bar longest{0, 0};
    for (const Bar& bar : diagram) {
        if (bar.death != never && bar.length() > longest.length()) {
            longest = bar;
        }
    }
    return longest;
}

std::size_t bars_spanning(const Diagram& diagram, double from, double to) {
    return std::ranges::count_if(diagram,
                                 [&](const Bar& bar) { return bar.birth <= from && to < bar.death; });
}

double bar_by_bar_distance(const Barcode& first, const Barcode& second) {
    if (first.size() != second.size()) {
        return never;
    }
    const auto gap = [](double left, double right) { return left == right ? 0 : std::abs(left - right); };
    double distance = 0;
    for (std::size_t dimension = 0; dimension < first.size(); ++dimension) {
        const auto [fewer, more] =
            std::minmax(first[dimension], second[dimension],
                        [](const Diagram& left, const Diagram& right) { return left.size() < right.size(); });
        for (std::size_t index = 0; index < more.size(); ++index) {
            distance = index < fewer.size() ? std::max({distance, gap(more[index].birth, fewer[index].birth),
                                                        gap(more[index].death, fewer[index].death)})
                                            : std::max(distance, more[index].length() / 2);
        }
    }
    return distance;
}

} // namespace scalelaw::numerics
