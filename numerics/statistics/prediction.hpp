#pragma once

#include <cstddef>
#include <span>

namespace scalelaw::numerics {

struct Range {
    double low = 0;
    double high = 0;

    bool contains(double value) const { return low <= value && value <= high; }
    bool meets(const Range& other) const { return low <= other.high && other.low <= high; }
};

/// The least number of replicates for which prediction_interval assumes nothing about their law.
std::size_t distribution_free_replicates(double miss);

/// A range that one more independent draw misses with probability `miss`, which must be in (0, 1).
///
/// With enough replicates its ends are order statistics, and `miss` is a bound for every law. With fewer it
/// is Student's interval, stretched on the side of the skew to that of the shifted lognormal law with the
/// same three moments; `miss` is then a bound for a normal law and approximate for others.
Range prediction_interval(std::span<const double> replicates, double miss);

/// A confidence interval for the mean of the law: Student's, stretched for skew in the same way.
Range mean_interval(std::span<const double> replicates, double miss);

} // namespace scalelaw::numerics
