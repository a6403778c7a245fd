#pragma once

#include "numerics/persistence/metric.hpp"

#include <cstdint>
#include <vector>

namespace scalelaw::numerics {

/// The place of an edge in the filtration.
using Rank = std::uint32_t;

using Word = std::uint64_t;
inline constexpr std::size_t word_bits = 64;

constexpr Word bit_of(std::size_t vertex) {
    return Word{1} << (vertex % word_bits);
}

/// The layout of an adjacency matrix of bits whose edges lie in a band about the diagonal. A row also covers
/// the bands of its neighbours, so sets of common neighbours can be met with it without a range check.
class Band {
public:
    /// For the edges no longer than `length`.
    Band(const Metric& metric, double length);

    std::size_t vertices() const { return rows_.size(); }
    std::size_t total_words() const { return total_words_; }

    /// Word w of the vertex's row is word origin + w of the matrix.
    std::size_t origin(std::size_t vertex) const { return rows_[vertex].origin; }

    std::size_t word_of(std::size_t row, std::size_t column) const {
        return origin(row) + column / word_bits;
    }

    /// The same for a matrix that holds only the band below the diagonal.
    std::size_t lower_words() const { return lower_words_; }
    std::size_t lower_word_of(std::size_t row, std::size_t column) const {
        return rows_[row].lower_origin + column / word_bits;
    }

private:
    struct Row {
        std::uint32_t origin;
        std::uint32_t lower_origin;
    };

    std::vector<Row> rows_;
    std::size_t total_words_ = 0;
    std::size_t lower_words_ = 0;
};

} // namespace scalelaw::numerics
