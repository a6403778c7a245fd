#pragma once

#include "shift/statistic.hpp"

namespace scalelaw::shift {

/// Sums the kernels of the probes, and their squares, in double precision.
class KernelSums {
public:
    explicit KernelSums(const numerics::DistanceShells& shells);

    // Both leave `marked` at zero, and neither result depends on the number of threads.

    /// At each point, over the others.
    std::vector<ProbeReading> within(const numerics::PackedPoints& points) const;

    /// At each point of either cloud, over the other cloud. The first should be the larger.
    struct Across {
        std::vector<ProbeReading> at_first;
        std::vector<ProbeReading> at_second;
    };
    Across across(const numerics::PackedPoints& first, const numerics::PackedPoints& second) const;

private:
    /// The kernel at each bandwidth, then its squares.
    using Terms = Eigen::Array<double, 2 * numerics::simd::bands, 1>;

    static ProbeReading reading_of(const Terms& sum);
    Terms sum_over(std::span<const float> squared_distances) const;

    numerics::DistanceShells shells_;
    std::vector<Terms> terms_;
};

} // namespace scalelaw::shift
