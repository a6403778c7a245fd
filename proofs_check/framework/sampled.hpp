#pragma once

#include "numerics/statistics/prediction.hpp"
#include "proofs_check/framework/checks.hpp"
#include "proofs_check/framework/settings.hpp"

#include <span>

// Checks on seeded replicates. docs/sampled-claims.md accounts for their false failures.

namespace scalelaw::proofs_check {

/// The chance that one interval misses. The suite has fewer than 50, so all hold in 99 runs of 100.
inline constexpr double miss_per_interval = 2e-4;

/// For a cheap experiment: enough replicates that a prediction interval assumes nothing about their law.
std::size_t many_replicates(const Settings& settings);

/// "0.4692 ± 0.0062 (32 replicates)", with the standard deviation of one draw.
std::string describe_replicates(std::span<const double> values);

/// Some value that rounds to the printed one lies in the prediction interval of the replicates.
void check_printed_draw(const Checks& check, std::string name, std::span<const double> values,
                        const PrintedNumber& printed);

/// The confidence interval of the mean meets the range that theory gives for it.
void check_mean(const Checks& check, std::string name, std::span<const double> values,
                numerics::Range theory);

void check_none_below(const Checks& check, std::string name, std::span<const double> values, double bound);

/// The mean of the replicates is on one side of a bound, which must be many standard errors from it.
void check_mean_above(const Checks& check, std::string name, std::span<const double> values, double bound);
void check_mean_below(const Checks& check, std::string name, std::span<const double> values, double bound);

} // namespace scalelaw::proofs_check
