#pragma once

#include "shift/blocks.hpp"
#include "shift/permutation_test.hpp"

#include <cstdint>
#include <string_view>

namespace scalelaw::shift {

/// The most rows of the two clouds together.
inline constexpr Eigen::Index max_compared_rows = 500'000;
inline constexpr std::size_t max_permutations = 999'999;

struct CompareOptions {
    double level = 0.05;

    /// By default 999, or enough for 20 of them to lie beyond the level.
    std::optional<std::size_t> permutations{};

    /// Test on this many principal components of the two clouds together, which does not look at the labels.
    std::optional<Eigen::Index> reduce{};

    std::uint64_t seed = 1;
    bool independent =
        false; ///< Take each row for a draw of its own, whatever their order and their repeats.
};

struct Comparison : TestResult {
    bool shift = false; ///< Whether the p-value is at most the level.
    std::size_t permutations = 0;
    Blocks blocks{};
    std::size_t repeated_rows = 0; ///< Copies of other rows, which were not counted.
};

/// Tests whether two clouds come from one distribution. For independent rows, the chance of a p-value at or
/// below a is at most a, at any sizes. Dependence is learnt from the order of the rows, and then that holds
/// approximately. Throws InputError for fewer than two rows a side, unequal widths, options out of range, or
/// too few rows for their dependence.
Comparison compare(const numerics::Cloud& reference, const numerics::Cloud& sample,
                   const CompareOptions& options = {});

/// Whether every value is a number of size at most 1e150, so that squares do not overflow.
bool is_usable_row(const Eigen::Ref<const Eigen::RowVectorXd>& row);

/// Throws InputError, which calls the cloud `name`, unless every row is.
void require_comparable(const numerics::Cloud& points, std::string_view name);

/// Turns the rows of the places into those of the files that the test's rows were taken from.
void renumber(std::vector<Place>& places, const std::vector<std::size_t>& reference_rows,
              const std::vector<std::size_t>& sample_rows);

} // namespace scalelaw::shift
