#pragma once

#include "shift/place.hpp"

#include <optional>

namespace scalelaw::shift {

/// The most rows of the two clouds together. Time grows with their square.
inline constexpr Eigen::Index max_compared_rows = 200'000;
inline constexpr std::size_t max_permutations = 999'999;

struct CompareOptions {
    double level = 0.05;
    /// By default 999, or enough for 20 of them to lie beyond the level.
    std::optional<std::size_t> permutations{};
    /// Test on this many principal components of the two clouds together, which does not look at the labels.
    std::optional<Eigen::Index> reduce{};
    std::uint64_t seed = 1;
};

struct Comparison {
    double p_value = 1;
    bool shift = false; ///< Whether the p-value is at most the level.
    std::size_t permutations = 0;
    double median_distance = 0;
    std::optional<Place> place; ///< Present with a shift. Its rows count from 0 within their own cloud.
};

/// Tests whether two clouds come from one distribution, by MMD at several bandwidths and a scan with
/// Gaussian probes under one permutation calibration. If the rows are exchangeable, the chance of a p-value
/// at or below a is at most a, for any sizes and with repeated rows.
/// Throws InputError for fewer than two rows a side, unequal widths, or options out of range.
Comparison compare(const numerics::Cloud& reference, const numerics::Cloud& sample,
                   const CompareOptions& options = {});

/// Throws InputError, which calls the cloud `name`, if a value is not finite or is beyond 1e150.
void require_comparable(const numerics::Cloud& points, std::string_view name);

} // namespace scalelaw::shift
