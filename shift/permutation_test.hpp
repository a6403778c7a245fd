#pragma once

#include "shift/calibration.hpp"
#include "shift/place.hpp"

#include "numerics/random/stream.hpp"
#include <optional>

namespace scalelaw::shift {

/// Up to this many points, every pair enters the kernel sums. Beyond it, near pairs do, and the two widest
/// kernels are of low rank.
inline constexpr Eigen::Index most_points_for_all_pairs = 6144;

/// Where two clouds differ. Rows count from 0 within their own cloud.
struct Change {
    std::vector<Place> places;        ///< The strongest first.
    std::vector<std::size_t> columns; ///< Those whose own values have moved, the most first.
};

struct TestOptions {
    double level = 0.05;
    std::size_t permutations = 999;
    std::optional<Eigen::Index> reduce{};
    std::size_t block_length =
        1; ///< So many consecutive rows are relabelled together. Both clouds hold whole blocks.
    numerics::Seed seed{1};
    double locate_below = level; ///< The change is described if the p-value is at most this.
};

struct TestResult {
    double p_value = 1;
    double score = 0;
    double median_distance = 0;
    bool standardised = false;
    Change change{};
};

/// If the blocks are exchangeable, the chance of a p-value at or below a is at most a.
TestResult permutation_test(const numerics::Cloud& reference, const numerics::Cloud& sample,
                            const TestOptions& options);

/// The columns of a pool whose centre or spread differs between its sides, or in which the outliers stand
/// out.
std::vector<std::size_t> changed_columns(const numerics::Cloud& pool, const Labelling& labelling,
                                         const std::vector<Place>& places, double level);

} // namespace scalelaw::shift
