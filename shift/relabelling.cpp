#include "shift/relabelling.hpp"

#include "numerics/core/call.hpp"
#include "numerics/parallel/parallel.hpp"

#include <algorithm>
#include <numeric>
#include <optional>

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

MarkBatch permuted_marks(const Labelling& given, numerics::Seed seed) {
    const std::size_t length = given.block_length;
    const std::size_t marked = given.sizes().marked / length;
    MarkBatch blocks(given.marks.size() / length);
    std::vector<std::uint32_t> order(blocks.size());
    std::ranges::iota(order, 0);
    numerics::RandomStream random(seed);
    for (std::size_t labelling = 0; labelling < batch_labellings; ++labelling) {
        for (std::size_t place = 0; place < marked; ++place) {
            std::swap(order[place], order[place + random.index(order.size() - place)]);
            blocks[order[place]].set(labelling, true);
        }
    }
    if (length == 1) {
        return blocks;
    }
    MarkBatch marks(given.marks.size());
    for (std::size_t place = 0; place < marks.size(); ++place) {
        marks[given.in_block_order(static_cast<Eigen::Index>(place))] = blocks[place / length];
    }
    return marks;
}

/// A column for each labelling of the batch.
Eigen::ArrayXXd marked_sums(const Features& features, const MarkBatch& marks) {
    Eigen::Array<float, Eigen::Dynamic, batch_labellings, Eigen::RowMajor> sums(features.cols(),
                                                                                batch_labellings);
    numerics::simd::sum_marked(features.data(), features.rows(), features.cols(), marks.data(), sums.data());
    return sums.cast<double>();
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

std::vector<numerics::simd::RunMembers> members_of(const numerics::Neighbourhood& around) {
    std::vector<numerics::simd::RunMembers> members;
    members.reserve(around.runs.size());
    const std::uint32_t* first = around.neighbours.data();
    for (const auto& run : around.runs) {
        members.push_back({first, run.length});
        first += run.length;
    }
    return members;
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
    const PoolFeatures& features;

    void gather(numerics::DistanceRows& distances, std::size_t point, numerics::Neighbourhood& around) const {
        const auto near = features.near_blocks.empty() ? std::span<const std::uint32_t>()
                                                       : features.near_blocks[point / block_points];
        const auto row = near.empty() ? distances.row(point) : distances.row(point, near);
        const std::size_t self =
            near.empty()
                ? point
                : (std::ranges::lower_bound(near, point / block_points) - near.begin()) * block_points +
                      point % block_points;
        around.gather(shells, row, self);
        if (!near.empty()) {
            for (std::uint32_t& other : around.neighbours) {
                other = near[other / block_points] * block_points + other % block_points;
            }
        }
        if (!readings.empty()) {
            readings[point] = reading_of(around, given_marks);
            readings[point].nearest =
                std::min(numerics::least_of(row.first(self)), numerics::least_of(row.subspan(self + 1)));
            readings[point].centrality = features.centrality[point];
        }
    }

    Stripe probe_blocks(std::size_t first_block, std::size_t end_block) const {
        Stripe stripe{{}, std::vector<LabellingTotals>(batches.size() * batch_labellings)};
        numerics::DistanceRows distances(pool, pool);
        std::array<numerics::Neighbourhood, block_points> around;
        std::array<numerics::simd::ProbeTerms, block_points> terms{};
        std::array<std::vector<numerics::simd::RunMembers>, block_points> members;
        std::vector<numerics::simd::Counts> counts;
        for (std::size_t block = first_block; block < end_block; ++block) {
            const std::size_t first = block * block_points;
            const std::size_t size = std::min(block_points, pool.size() - first);
            for (std::size_t i = 0; i < size; ++i) {
                gather(distances, first + i, around[i]);
                members[i] = members_of(around[i]);
                counts.resize(std::max(counts.size(), members[i].size()));
                terms[i] = probe_terms(around[i].mass, around[i].squares, sizes);
                stripe.totals.add_point(around[i].mass);
            }
            // Batch by batch, so that the marks stay in cache for the whole block.
            for (std::size_t batch = 0; batch < batches.size(); ++batch) {
                numerics::simd::ProbeTotals totals{};
                totals.marked_maximum.fill(-std::numeric_limits<float>::infinity());
                totals.unmarked_maximum = totals.marked_maximum;
                for (std::size_t i = 0; i < size; ++i) {
                    count_runs(members[i], batches[batch].data(), counts.data());
                    fold_probe(first + i, around[i].runs, batches[batch].data(), counts.data(), terms[i],
                               totals);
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

/// Completes the statistics of each batch from the sums of the features.
class FeatureReader {
public:
    FeatureReader(const PoolFeatures& features, std::span<const ProbeReading> readings,
                  const Labelling& given)
        : features_(features), ranks_(rank_features(readings)), sizes_(given.sizes()),
          column_law_(features.columns, given), rank_law_(ranks_, given) {
        if (features.waves.size() > 0) {
            wave_law_.emplace(features.waves, given);
        }
    }

    void operator()(const MarkBatch& marks, std::span<Statistic> statistics) const {
        const Eigen::ArrayXXd columns = marked_sums(features_.columns, marks);
        const Eigen::ArrayXXd ranks = marked_sums(ranks_, marks);
        const Eigen::ArrayXXd waves = wave_law_ ? marked_sums(features_.waves, marks) : Eigen::ArrayXXd();
        for (Eigen::Index k = 0; k < std::ssize(statistics); ++k) {
            statistics[k].column = column_evidence(column_law_.deviations(columns.col(k)));
            read_ranks(ranks.col(k), rank_law_, sizes_, statistics[k]);
            if (wave_law_) {
                read_waves(waves.col(k), *wave_law_, statistics[k]);
            }
        }
    }

private:
    const PoolFeatures& features_;
    Features ranks_;
    PoolSizes sizes_;
    SumLaw column_law_;
    SumLaw rank_law_;
    std::optional<SumLaw> wave_law_;
};

} // namespace

Relabelling relabel(const numerics::PackedPoints& pool, const numerics::DistanceShells& shells,
                    const PoolFeatures& features, const Labelling& given, std::size_t count,
                    numerics::Seed seed) {
    std::optional<FeatureReader> feature_reader;
    const PoolSizes sizes = given.sizes();
    Relabelling result{{}, std::vector<ProbeReading>(pool.size())};
    result.statistic.reserve(count + batch_labellings);
    numerics::Progress progress("permutations", groups_of(round_labellings, count) * pool.blocks());
    for (std::size_t done = 0; done < count; done += round_labellings) {
        Round round{pool, shells, given.marks, sizes, {}, {}, progress, features};
        round.batches = numerics::parallel_map(
            groups_of(batch_labellings, std::min(round_labellings, count - done)),
            [&](std::size_t batch) { return permuted_marks(given, seed[done][batch]); });
        if (done == 0) {
            // The given labelling goes through the same arithmetic as the others, so that ties stay ties.
            for (std::size_t point = 0; point < pool.size(); ++point) {
                round.batches.front()[point].set(0, given.marks[point] != 0);
            }
            round.readings = result.readings;
        }
        round.append_evidence(result.statistic);
        const FeatureReader& complete =
            feature_reader ? *feature_reader : feature_reader.emplace(features, result.readings, given);
        numerics::parallel_for(round.batches.size(), [&](std::size_t batch) {
            complete(round.batches[batch],
                     std::span(result.statistic).subspan(done + batch * batch_labellings, batch_labellings));
        });
    }
    result.statistic.resize(count);
    return result;
}

} // namespace scalelaw::shift
