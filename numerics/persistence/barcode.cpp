#include "numerics/persistence/barcode.hpp"

#include <algorithm>
#include <tuple>

namespace scalelaw::numerics {

void sort_bars(Diagram& diagram) {
    std::sort(diagram.begin(), diagram.end(), [](const Bar& left, const Bar& right) {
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
    return std::count_if(diagram.begin(), diagram.end(),
                         [&](const Bar& bar) { return bar.birth <= from && to < bar.death; });
}

} // namespace scalelaw::numerics
