#include "numerics/persistence/band.hpp"

#include <algorithm>

namespace scalelaw::numerics {

Band::Band(const Metric& metric, double length) : rows_(metric.size()) {
    std::vector<std::size_t> lowest(metric.size());
    std::vector<std::size_t> highest(metric.size());
    for (std::size_t vertex = 0; vertex < metric.size(); ++vertex) {
        lowest[vertex] = metric.first_within(vertex, length);
        highest[lowest[vertex]] = vertex;
    }
    for (std::size_t vertex = 0; vertex < metric.size(); ++vertex) {
        highest[vertex] = std::max(highest[vertex], vertex == 0 ? 0 : highest[vertex - 1]);
    }
    for (std::size_t vertex = 0; vertex < metric.size(); ++vertex) {
        const std::size_t first_stored = lowest[lowest[vertex]] / word_bits;
        rows_[vertex] = {static_cast<std::uint32_t>(total_words_ - first_stored),
                         static_cast<std::uint32_t>(lower_words_ - lowest[vertex] / word_bits)};
        total_words_ += highest[highest[vertex]] / word_bits + 1 - first_stored;
        lower_words_ += vertex / word_bits + 1 - lowest[vertex] / word_bits;
    }
}

} // namespace scalelaw::numerics
