#pragma once

#include "numerics/random/stream.hpp"
#include "shift/statistic.hpp"

#include <vector>

namespace scalelaw::shift {

struct Relabelling {
    std::vector<Statistic> statistic;
    std::vector<ProbeReading> readings; ///< Under the given labelling.
};

/// The evidence of `count` labellings of a pool. The first is the one given; the others are random
/// permutations of it. Memory is linear in the points, and the result does not depend on the threads.
/// Nor does it on `cached_points`, past which the marks, 128 bytes a point, are taken to outgrow the cache.
Relabelling relabel(const numerics::PackedPoints& pool, const numerics::DistanceShells& shells,
                    const Labelling& given, std::size_t count, numerics::Seed seed,
                    std::size_t cached_points = 1U << 16U);

} // namespace scalelaw::shift
