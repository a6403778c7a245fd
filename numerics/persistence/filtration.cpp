#include "numerics/persistence/filtration.hpp"

#include "numerics/core/errors.hpp"
#include "numerics/parallel/parallel.hpp"

#include <boost/sort/spreadsort/integer_sort.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <mutex>
#include <numeric>

namespace scalelaw::numerics {
namespace {

/// Below this many pairs or edges, starting threads costs more than it saves.
constexpr std::size_t least_parallel_edges = 100'000;

/// Once one vertex is joined to all, the complex is a cone and nothing more happens. Any vertex will do, so
/// the search for the most central one (whose value is the enclosing radius) may stop early.
double cone_value_below(const Metric& metric, double threshold) {
    constexpr int most_candidates = 24;
    std::vector<double> eccentricity_at_least(metric.size());
    std::vector<double> values(metric.size());
    const auto farthest_from = [&](std::size_t vertex) {
        metric.edge_values(vertex, 0, values);
        for (std::size_t other = 0; other < values.size(); ++other) {
            eccentricity_at_least[other] = std::max(eccentricity_at_least[other], values[other]);
        }
        const auto farthest = std::max_element(values.begin(), values.end());
        eccentricity_at_least[vertex] = *farthest;
        threshold = std::min(threshold, *farthest);
        return farthest - values.begin();
    };
    for (int candidate = 0; candidate < most_candidates; ++candidate) {
        const auto best = std::min_element(eccentricity_at_least.begin(), eccentricity_at_least.end());
        if (*best >= threshold) {
            break;
        }
        farthest_from(farthest_from(best - eccentricity_at_least.begin()));
    }
    return threshold;
}

} // namespace

void refuse_for_memory(const std::string& what, std::size_t bytes, std::size_t limit) {
    const auto gibibytes = [](std::size_t count) { return static_cast<double>(count) / 0x1p30; };
    throw InputError(fmt::format("{} needs about {:.3g} GiB of memory, past the limit of {:.3g} GiB; set a "
                                 "lower threshold, use a sample of the points, or raise the memory limit",
                                 what, gibibytes(bytes), gibibytes(limit)));
}

Filtration::Filtration(const Metric& metric, double threshold, std::size_t memory_limit)
    : metric_(metric), threshold_(cone_value_below(metric, threshold)), band_(metric, threshold_) {
    collect_edges(memory_limit);
    mark_edges(); // While the edges of a row are still together.
    sort_edges();
    rank_edges();
}

std::size_t Filtration::sweep_bytes(std::size_t edges) const {
    constexpr std::size_t edge_bytes = sizeof(PackedEdge) + sizeof(Rank) + sizeof(Vertex);
    const std::size_t index_bytes = band_.lower_words() * (sizeof(Word) + sizeof(Rank));
    return edges * edge_bytes + index_bytes + band_.total_words() * sizeof(Word);
}

void Filtration::check_memory(std::size_t edges, std::size_t limit) const {
    if (sweep_bytes(edges) > limit) {
        refuse_for_memory(
            fmt::format("the complex of {} points up to length {:.3g}", metric_.size(), threshold_),
            sweep_bytes(edges), limit);
    }
}

std::span<const Filtration::PackedEdge> Filtration::edges_below(std::size_t high, std::vector<double>& values,
                                                                std::vector<PackedEdge>& edges) const {
    const std::size_t first = metric_.first_within(high, threshold_);
    values.resize(high - first);
    metric_.edge_values(high, first, values);
    const double top = threshold_;
    const double scale = std::min(0x1p31 / top, std::numeric_limits<double>::max());
    edges.resize(std::max(edges.size(), values.size()));
    std::size_t count = 0;
    for (std::size_t offset = 0; offset < values.size(); ++offset) {
        edges[count] = offset;
        count += values[offset] <= top ? 1 : 0;
    }
    const std::span<PackedEdge> kept(edges.data(), count);
    for (PackedEdge& edge : kept) {
        const auto key = static_cast<std::int64_t>(values[edge] * scale);
        edge = static_cast<PackedEdge>(key) << 32U | high << 16U | (first + edge);
    }
    return kept;
}

std::size_t Filtration::estimate_edges() const {
    const std::size_t stride = std::max<std::size_t>(16, metric_.size() / 256);
    std::vector<double> values;
    std::vector<PackedEdge> space;
    std::size_t count = 0;
    for (std::size_t high = stride / 2; high < metric_.size(); high += stride) {
        count += edges_below(high, values, space).size();
    }
    return count * stride;
}

void Filtration::collect_edges(std::size_t memory_limit) {
    const std::size_t estimate = estimate_edges();
    check_memory(estimate, memory_limit);
    const std::size_t vertices = metric_.size();
    edges_.reserve(estimate + estimate / 4 + 16 * vertices);
    const std::size_t rows_a_block = vertices * vertices / 2 < least_parallel_edges ? vertices : 16;
    std::mutex mutex;
    parallel_for((vertices + rows_a_block - 1) / rows_a_block, [&](std::size_t block) {
        std::vector<double> values;
        std::vector<PackedEdge> space;
        for (std::size_t high = block * rows_a_block; high < std::min(vertices, (block + 1) * rows_a_block);
             ++high) {
            const std::span<const PackedEdge> row = edges_below(high, values, space);
            const std::scoped_lock lock(mutex);
            check_memory(edges_.size() + row.size(), memory_limit);
            edges_.insert(edges_.end(), row.begin(), row.end());
        }
    });
}

void Filtration::sort_edges() {
    // Cuts at keys, never inside a run of one key, leave pieces that can be finished apart.
    std::vector<std::span<PackedEdge>> pieces{edges_};
    const auto threads = static_cast<std::size_t>(edges_.size() < least_parallel_edges ? 1 : thread_count());
    while (pieces.size() < threads) {
        std::vector<std::span<PackedEdge>> halves(2 * pieces.size());
        parallel_for(pieces.size(), [&](std::size_t index) {
            const std::span<PackedEdge> piece = pieces[index];
            std::vector<PackedEdge> sample{0};
            for (std::size_t place = 0; place < piece.size(); place += 1009) {
                sample.push_back(piece[place]);
            }
            boost::sort::spreadsort::integer_sort(sample.begin(), sample.end());
            const PackedEdge cut = sample[sample.size() / 2] >> 32U << 32U;
            const auto middle =
                std::partition(piece.begin(), piece.end(), [cut](PackedEdge edge) { return edge < cut; });
            halves[2 * index] = {piece.begin(), middle};
            halves[2 * index + 1] = {middle, piece.end()};
        });
        pieces = halves;
    }
    parallel_for(pieces.size(), [&](std::size_t index) {
        boost::sort::spreadsort::integer_sort(pieces[index].begin(), pieces[index].end());
        order_near_ties(pieces[index]);
    });
}

/// Edges whose keys agree may still differ in value.
void Filtration::order_near_ties(std::span<PackedEdge> edges) const {
    const auto same_key = [](PackedEdge left, PackedEdge right) { return (left ^ right) >> 32U == 0; };
    std::vector<std::pair<double, PackedEdge>> run;
    for (auto first = edges.begin();
         (first = std::adjacent_find(first, edges.end(), same_key)) != edges.end();) {
        const auto last =
            std::find_if(first, edges.end(), [&](PackedEdge edge) { return !same_key(*first, edge); });
        const double value = value_of(*first);
        if (std::any_of(first + 1, last, [&](PackedEdge edge) { return value_of(edge) != value; })) {
            run.resize(last - first);
            std::transform(first, last, run.begin(),
                           [&](PackedEdge edge) { return std::pair(value_of(edge), edge); });
            std::sort(run.begin(), run.end());
            std::transform(run.begin(), run.end(), first, [](const auto& entry) { return entry.second; });
        }
        first = last;
    }
}

inline std::size_t Filtration::slot(Edge edge) const {
    const std::size_t word = band_.lower_word_of(edge.high, edge.low);
    return present_before_[word] + std::popcount(present_[word] & (bit_of(edge.low) - 1));
}

void Filtration::mark_edges() {
    present_.resize(band_.lower_words());
    for (const PackedEdge packed : edges_) {
        const Edge ends = unpack(packed);
        present_[band_.lower_word_of(ends.high, ends.low)] |= bit_of(ends.low);
    }
    present_before_.resize(present_.size());
    std::transform_exclusive_scan(present_.begin(), present_.end(), present_before_.begin(), Rank{0},
                                  std::plus{},
                                  [](Word word) { return static_cast<Rank>(std::popcount(word)); });
}

void Filtration::rank_edges() {
    ranks_.resize(edges_.size());
    parallel_for(edges_.size() / least_parallel_edges + 1, [&](std::size_t block) {
        // Finding the slots first lets the scattered writes overlap.
        std::array<Rank, 64> slots{};
        const std::size_t end = std::min(edges_.size(), (block + 1) * least_parallel_edges);
        for (std::size_t first = block * least_parallel_edges; first < end; first += slots.size()) {
            const std::size_t count = std::min(slots.size(), end - first);
            for (std::size_t index = 0; index < count; ++index) {
                slots[index] = static_cast<Rank>(slot(unpack(edges_[first + index])));
            }
            for (std::size_t index = 0; index < count; ++index) {
                ranks_[slots[index]] = static_cast<Rank>(first + index);
            }
        }
    });
}

Rank Filtration::rank(Vertex one, Vertex other) const {
    return ranks_[slot({std::max(one, other), std::min(one, other)})];
}

} // namespace scalelaw::numerics
