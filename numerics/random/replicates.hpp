#pragma once

#include "numerics/core/call.hpp"
#include "numerics/parallel/parallel.hpp"
#include "numerics/random/stream.hpp"

#include <algorithm>
#include <functional>
#include <ranges>

namespace scalelaw::numerics {

/// experiment(stream) for `count` independent streams, in parallel and with progress. Replicate i is the same
/// for every count and every number of threads.
template <class Experiment>
auto replicate(Seed seed, std::size_t count, const Experiment& experiment) {
    Progress progress("replicates", count);
    return parallel_map(count, [&](std::size_t index) {
        RandomStream stream(seed[index]);
        auto outcome = experiment(stream);
        progress.advance();
        return outcome;
    });
}

/// One number from each outcome: a member, or any function of it.
template <class Outcome, class Measure>
std::vector<double> measured(const std::vector<Outcome>& outcomes, const Measure& measure) {
    return {std::from_range, std::views::transform(outcomes, [&](const Outcome& outcome) {
                return std::invoke(measure, outcome);
            })};
}

} // namespace scalelaw::numerics
