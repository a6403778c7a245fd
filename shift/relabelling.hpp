#pragma once

#include "numerics/random/stream.hpp"
#include "shift/statistic.hpp"

#include "shift/features.hpp"
#include <vector>

namespace scalelaw::shift {

/// What is known of a pool, without its labels, besides its distances.
struct PoolFeatures {
    Features columns;
    std::vector<double> centrality;

    /// For a large pool: the blocks within which kernel sums are taken, and features for the two widest
    /// kernels.
    std::vector<std::vector<std::uint32_t>> near_blocks{};
    Features waves{};
};

struct Relabelling {
    std::vector<Statistic> statistic;
    std::vector<ProbeReading> readings; ///< Under the given labelling.
};

/// The evidence of `count` labellings of a pool. The first is the one given; the others are random
/// permutations of it. Memory is linear in the points, and the result does not depend on the threads.

Relabelling relabel(const numerics::PackedPoints& pool, const numerics::DistanceShells& shells,
                    const PoolFeatures& features, const Labelling& given, std::size_t count,
                    numerics::Seed seed);

} // namespace scalelaw::shift
