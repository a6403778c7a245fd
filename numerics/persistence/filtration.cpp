#include "numerics/persistence/filtration.hpp"

#include "numerics/parallel/parallel.hpp"
#include "numerics/persistence/memory_limit.hpp"
#include "numerics/statistics/distances.hpp"

#include <boost/sort/pdqsort/pdqsort.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <mutex>
#include <ranges>

namespace scalelaw::numerics {
namespace {

/// Below this many pairs, starting threads costs more than it saves.
constexpr std::size_t least_parallel_pairs = 100'000;

// A key is 32 bits of a double: 5 of its exponent, for the 32 octaves up to the threshold, and 27 of its
// fraction. The first 11 give the stage.
constexpr unsigned dropped_bits = 25;
constexpr unsigned bits_within_stage = 21;

/// Once one vertex is joined to all, the complex is a cone and nothing more happens. Any vertex will do, so
/// the search for the most central one (whose value is the enclosing radius) may stop early.
double cone_value_below(const Metric& metric, double threshold) {
    constexpr int most_candidates = 24;
    std::vector<double> eccentricity_at_least(metric.size());
    const auto farthest_from = [&](std::size_t vertex) {
        const Cloud row = metric.edge_values({vertex, vertex + 1}, {0, metric.size()});
        const std::span values(row.data(), metric.size());
        for (std::size_t other = 0; other < values.size(); ++other) {
            eccentricity_at_least[other] = std::max(eccentricity_at_least[other], values[other]);
        }
        const auto farthest = std::ranges::max_element(values);
        eccentricity_at_least[vertex] = *farthest;
        threshold = std::min(threshold, *farthest);
        return farthest - values.begin();
    };
    for (int candidate = 0; candidate < most_candidates; ++candidate) {
        const auto best = std::ranges::min_element(eccentricity_at_least);
        if (*best >= threshold) {
            break;
        }
        farthest_from(farthest_from(best - eccentricity_at_least.begin()));
    }
    return threshold;
}

} // namespace

Filtration::Filtration(const Metric& metric, double threshold, std::size_t edge_bytes,
                       std::size_t memory_limit)
    : metric_(metric), threshold_(cone_value_below(metric, threshold)), band_(metric, threshold_),
      edge_bytes_(edge_bytes), memory_limit_(memory_limit), stages_(1U << (32 - bits_within_stage)) {
    if (bytes_for(pair_index(metric.size(), 0)) > memory_limit) {
        require_memory_for_edges(estimate_edges());
    }
    collect_edges();
}

std::size_t Filtration::bytes_for(std::size_t edges) const {
    constexpr std::size_t graphs = 2;
    return edges * edge_bytes_ + graphs * band_.total_words() * sizeof(Word);
}

void Filtration::require_memory_for_edges(std::size_t edges) const {
    if (bytes_for(edges) > memory_limit_) {
        throw PastMemoryLimit(
            fmt::format("the complex of {} points up to length {:.3g}", metric_.size(), threshold_),
            bytes_for(edges), memory_limit_);
    }
}

void Filtration::require_memory(std::size_t further_bytes) const {
    if (further_bytes > spare_memory()) {
        throw PastMemoryLimit("the reduction so far", bytes_for(size_) + further_bytes, memory_limit_);
    }
}

/// The edges from those vertices to lower ones.
std::vector<Filtration::KeyedEdge> Filtration::edges_below(VertexRange rows) const {
    const std::size_t first = metric_.first_within(rows.first, threshold_) / tile_points * tile_points;
    const Cloud values = metric_.edge_values(rows, {first, rows.last});
    const double top = threshold_;
    const std::int64_t base =
        std::bit_cast<std::int64_t>(std::abs(top)) - (std::int64_t{UINT32_MAX} << dropped_bits);
    std::vector<KeyedEdge> edges(values.size());
    std::size_t count = 0;
    for (std::size_t high = rows.first; high < rows.last; ++high) {
        const double* value = &values(static_cast<Eigen::Index>(high - rows.first), 0);
        for (std::size_t low = first; low < high; ++low, ++value) {
            const std::uint64_t above =
                std::max(std::bit_cast<std::int64_t>(*value), base) - static_cast<std::uint64_t>(base);
            edges[count] = {static_cast<std::uint32_t>(above >> dropped_bits),
                            {static_cast<Vertex>(high), static_cast<Vertex>(low)}};
            count += *value <= top ? 1 : 0;
        }
    }
    edges.resize(count);
    return edges;
}

std::size_t Filtration::estimate_edges() const {
    const std::size_t stride = std::max<std::size_t>(16, metric_.size() / 256);
    std::size_t count = 0;
    for (std::size_t high = stride / 2; high < metric_.size(); high += stride) {
        count += edges_below({high, high + 1}).size();
    }
    return count * stride;
}

void Filtration::collect_edges() {
    const std::size_t vertices = metric_.size();
    const std::size_t rows_a_job =
        pair_index(vertices, 0) < least_parallel_pairs ? vertices : 2 * tile_points;
    std::mutex mutex;
    parallel_for((vertices + rows_a_job - 1) / rows_a_job, [&](std::size_t job) {
        for (std::size_t first = job * rows_a_job; first < std::min(vertices, (job + 1) * rows_a_job);
             first += tile_points) {
            const std::vector<KeyedEdge> edges =
                edges_below({first, std::min(vertices, first + tile_points)});
            const std::scoped_lock lock(mutex);
            require_memory_for_edges(size_ += edges.size());
            for (const KeyedEdge& entry : edges) {
                stages_[entry.key >> bits_within_stage].push_back(entry);
            }
        }
    });
}

void Filtration::sort_by_key(Stage& stage) {
    // Only a mass of equal values makes a stage this large, and ranking would take four times its memory.
    constexpr std::size_t most_ranked = 1U << 20U;
    sorted_.assign(stage.begin(), stage.end());
    stage = {};
    if (sorted_.size() > most_ranked) {
        boost::sort::pdqsort(sorted_.begin(), sorted_.end(),
                             [](KeyedEdge left, KeyedEdge right) { return left.key < right.key; });
    } else if (!sorted_.empty()) {
        keys_.resize(sorted_.size());
        std::ranges::transform(sorted_, keys_.begin(), &KeyedEdge::key);
        unsorted_ = sorted_;
        std::ranges::transform(ranking_(keys_), sorted_.begin(),
                               [&](const auto& entry) { return unsorted_[entry.index]; });
    }
}

std::span<const Filtration::KeyedEdge> Filtration::take_sorted(Stage& stage) {
    require_memory(stage.size() * sizeof(KeyedEdge));
    sort_by_key(stage);
    for (auto first = sorted_.begin();
         (first = std::ranges::adjacent_find(first, sorted_.end(), {}, &KeyedEdge::key)) != sorted_.end();) {
        const auto last =
            std::find_if(first, sorted_.end(), [&](KeyedEdge entry) { return entry.key != first->key; });
        order_by_value({first, last});
        first = last;
    }
    return sorted_;
}

/// Edges whose keys agree may still differ in value.
void Filtration::order_by_value(std::span<KeyedEdge> edges) const {
    const auto value_of = [&](KeyedEdge entry) { return metric_.edge_value(entry.edge); };
    const double value = value_of(edges[0]);
    if (std::ranges::any_of(edges.subspan(1), [&](KeyedEdge entry) { return value_of(entry) != value; })) {
        using Valued = std::pair<double, KeyedEdge>;
        std::vector<Valued> run(std::from_range, std::views::transform(edges, [&](KeyedEdge entry) {
                                    return Valued(value_of(entry), entry);
                                }));
        std::ranges::sort(run, {}, &Valued::first);
        std::ranges::transform(run, edges.begin(), &Valued::second);
    }
}

} // namespace scalelaw::numerics
