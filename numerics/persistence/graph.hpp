#pragma once

#include "numerics/persistence/band.hpp"

#include <algorithm>

namespace scalelaw::numerics {

/// An adjacency matrix of bits, in which each vertex is also its own neighbour. It starts without edges.
class Graph {
public:
    /// Words first, ..., last - 1 of a row.
    struct Words {
        std::uint16_t first;
        std::uint16_t last;
    };

    explicit Graph(const Band& band) : band_(band), words_(band.total_words()) {
        for (std::size_t vertex = 0; vertex < band.vertices(); ++vertex) {
            words_[band.word_of(vertex, vertex)] = bit_of(vertex);
            const auto word = static_cast<std::uint16_t>(vertex / word_bits);
            occupied_.push_back({word, static_cast<std::uint16_t>(word + 1)});
        }
    }

    std::size_t vertices() const { return band_.vertices(); }
    const Word* row(std::size_t vertex) const { return &words_[band_.origin(vertex)]; }
    bool joins(Vertex one, Vertex other) const { return (row(one)[other / word_bits] & bit_of(other)) != 0; }

    void toggle(Edge edge) {
        words_[band_.word_of(edge.high, edge.low)] ^= bit_of(edge.low);
        words_[band_.word_of(edge.low, edge.high)] ^= bit_of(edge.high);
        occupied_[edge.high].first =
            std::min<std::uint16_t>(occupied_[edge.high].first, edge.low / word_bits);
        occupied_[edge.low].last =
            std::max<std::uint16_t>(occupied_[edge.low].last, edge.high / word_bits + 1);
    }

    /// The ends have no common neighbour outside these.
    Words common_words(Edge edge) const {
        return {std::max(occupied_[edge.high].first, occupied_[edge.low].first),
                std::min(occupied_[edge.high].last, occupied_[edge.low].last)};
    }

    bool has_common_neighbour(Edge edge) const {
        const Word* high = row(edge.high);
        const Word* low = row(edge.low);
        const Words words = common_words(edge);
        if (words.first >= words.last) {
            return false;
        }
        // One is likeliest between the two ends, so the search starts there.
        const auto middle =
            std::clamp<std::size_t>((edge.high + edge.low) / (2 * word_bits), words.first, words.last);
        for (std::size_t index = middle; index < words.last; ++index) {
            if ((high[index] & low[index]) != 0) {
                return true;
            }
        }
        for (std::size_t index = middle; index-- > words.first;) {
            if ((high[index] & low[index]) != 0) {
                return true;
            }
        }
        return false;
    }

private:
    const Band& band_;
    std::vector<Word> words_;
    std::vector<Words> occupied_; ///< Where each row has ever had a bit: far less than its band, at first.
};

} // namespace scalelaw::numerics
