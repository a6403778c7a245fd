#include "shift/relabelling.hpp"

#include "numerics/core/call.hpp"
#include "numerics/parallel/parallel.hpp"

#include <algorithm>
#include <numeric>

namespace scalelaw::shift {
namespace {

using numerics::simd::batch_labellings;
using numerics::simd::block_points;

/// Distances are computed afresh for each round of labellings, which bounds the memory of the marks.
constexpr std::size_t round_labellings = 8 * batch_labellings;
/// The points are cut into at most so many jobs, whatever the number of threads.
constexpr std::size_t most_stripes = 64;

constexpr std::size_t groups_of(std::size_t size, std::size_t count) {
    return (count + size - 1) / size;
}

/// The marks of a batch of labellings, point by point.
using MarkBatch = std::vector<numerics::simd::Marks>;

MarkBatch permuted_marks(PoolSizes sizes, numerics::Seed seed) {
    MarkBatch marks(sizes.total());
    std::vector<std::uint32_t> order(sizes.total());
    std::iota(order.begin(), order.end(), 0);
    numerics::RandomStream random(seed);
    for (std::size_t labelling = 0; labelling < batch_labellings; ++labelling) {
        for (std::size_t place = 0; place < sizes.marked; ++place) {
            std::swap(order[place], order[place + random.index(order.size() - place)]);
            marks[order[place]].set(labelling, true);
        }
    }
    return marks;
}

ProbeReading reading_of(const numerics::Neighbourhood& around, std::span<const std::uint8_t> marks) {
    ProbeReading reading{around.mass.cast<double>(), around.squares.cast<double>()};
    auto neighbour = around.neighbours.begin();
    for (const auto& run : around.runs) {
        const auto marked = std::count_if(neighbour, neighbour + run.length,
                                          [&](std::uint32_t other) { return marks[other]; });
        reading.marked +=
            static_cast<double>(marked) * Eigen::Map<const Bands>(run.weight.data()).cast<double>();
        neighbour += run.length;
    }
    return reading;
}

/// The runs of some points, with slots in the order of the points. Those of several come by their place in
/// the pool, so that all of the points use a stretch of marks while it is in the cache.
std::vector<numerics::simd::RunMembers> counting_order(std::span<const numerics::Neighbourhood> around) {
    std::vector<numerics::simd::RunMembers> order;
    order.reserve(around.size() * around.front().runs.size());
    for (const numerics::Neighbourhood& point : around) {
        const std::uint32_t* members = point.neighbours.data();
        for (const auto& run : point.runs) {
            order.push_back({members, run.length, static_cast<std::uint32_t>(order.size())});
            members += run.length;
        }
    }
    if (around.size() > 1) {
        std::ranges::sort(order, {}, [](const auto& run) { return run.points[0]; });
    }
    return order;
}

/// What the probes of some consecutive points add up to, under each labelling of a round.
struct Stripe {
    PoolTotals totals;
    std::vector<LabellingTotals> by_labelling;
};

void add_batch(const numerics::simd::ProbeTotals& totals, std::span<LabellingTotals> by_labelling) {
    using Table =
        Eigen::Map<const Eigen::Array<float, Bands::RowsAtCompileTime, batch_labellings, Eigen::RowMajor>>;
    for (Eigen::Index labelling = 0; labelling < std::ssize(by_labelling); ++labelling) {
        by_labelling[labelling] += {Table(totals.sum.data()).col(labelling).cast<double>(),
                                    Table(totals.marked_maximum.data()).col(labelling),
                                    Table(totals.unmarked_maximum.data()).col(labelling)};
    }
}

struct Round {
    const numerics::PackedPoints& pool;
    const numerics::DistanceShells& shells;
    std::span<const std::uint8_t> given_marks;
    PoolSizes sizes;
    std::vector<MarkBatch> batches;
    std::span<ProbeReading> readings; ///< Filled in unless empty.
    numerics::Progress& progress;
    std::size_t cached_points;

    Stripe probe_blocks(std::size_t first_block, std::size_t end_block) const {
        Stripe stripe{{}, std::vector<LabellingTotals>(batches.size() * batch_labellings)};
        numerics::DistanceRows distances(pool, pool);
        std::array<numerics::Neighbourhood, block_points> around;
        std::array<numerics::simd::ProbeTerms, block_points> terms{};
        std::vector<numerics::simd::Counts> counts;
        for (std::size_t block = first_block; block < end_block; ++block) {
            const std::size_t first = block * block_points;
            const std::size_t size = std::min(block_points, pool.size() - first);
            for (std::size_t i = 0; i < size; ++i) {
                around[i].gather(shells, distances.row(first + i), first + i);
                terms[i] = probe_terms(around[i].mass, around[i].squares, sizes);
                stripe.totals.add_point(around[i].mass);

                if (!readings.empty()) {
                    readings[first + i] = reading_of(around[i], given_marks);
                }
            }
            const std::size_t together = pool.size() > cached_points ? size : 1;
            std::vector<std::vector<numerics::simd::RunMembers>> orders;
            for (std::size_t i = 0; i < size; i += together) {
                orders.push_back(counting_order(std::span(around).subspan(i, together)));
                counts.resize(std::max(counts.size(), orders.back().size()));
            }
            // Batch by batch, so that the marks stay in cache for the whole block.
            for (std::size_t batch = 0; batch < batches.size(); ++batch) {
                numerics::simd::ProbeTotals totals{};
                totals.marked_maximum.fill(-std::numeric_limits<float>::infinity());
                totals.unmarked_maximum = totals.marked_maximum;
                for (std::size_t i = 0, slot = 0; i < size; slot += around[i++].runs.size()) {
                    if (i % together == 0) {
                        count_runs(orders[i / together], batches[batch].data(), counts.data());
                        slot = 0;
                    }
                    fold_probe(first + i, around[i].runs, batches[batch].data(), counts.data() + slot,
                               terms[i], totals);
                }
                add_batch(totals,
                          std::span(stripe.by_labelling).subspan(batch * batch_labellings, batch_labellings));
            }
            progress.advance();
        }
        return stripe;
    }

    void append_evidence(std::vector<Statistic>& evidence) const {
        const std::size_t count = std::min(most_stripes, groups_of(2, pool.blocks()));
        auto stripes = numerics::parallel_map(count, [&](std::size_t index) {
            return probe_blocks(index * pool.blocks() / count, (index + 1) * pool.blocks() / count);
        });
        Stripe& whole = stripes.front();
        for (const Stripe& stripe : std::span(stripes).subspan(1)) {
            whole.totals += stripe.totals;
            for (std::size_t labelling = 0; labelling < whole.by_labelling.size(); ++labelling) {
                whole.by_labelling[labelling] += stripe.by_labelling[labelling];
            }
        }
        const StatisticReader reader(whole.totals, sizes);
        for (const LabellingTotals& sums : whole.by_labelling) {
            evidence.push_back(reader(sums));
        }
    }
};

} // namespace

Relabelling relabel(const numerics::PackedPoints& pool, const numerics::DistanceShells& shells,
                    const Labelling& given, std::size_t count, numerics::Seed seed,
                    std::size_t cached_points) {
    const PoolSizes sizes = given.sizes();
    Relabelling result{{}, std::vector<ProbeReading>(pool.size())};
    result.statistic.reserve(count + batch_labellings);
    numerics::Progress progress("permutations", groups_of(round_labellings, count) * pool.blocks());
    for (std::size_t done = 0; done < count; done += round_labellings) {
        Round round{pool, shells, given.marks, sizes, {}, {}, progress, cached_points};
        round.batches = numerics::parallel_map(
            groups_of(batch_labellings, std::min(round_labellings, count - done)),
            [&](std::size_t batch) { return permuted_marks(sizes, seed[done][batch]); });
        if (done == 0) {
            // The given labelling goes through the same arithmetic as the others, so that ties stay ties.
            for (std::size_t point = 0; point < pool.size(); ++point) {
                round.batches.front()[point].set(0, given.marks[point] != 0);
            }
            round.readings = result.readings;
        }
        round.append_evidence(result.statistic);
    }
    result.statistic.resize(count);
    return result;
}

} // namespace scalelaw::shift
