#pragma once

#include "numerics/kernels/packed_points.hpp"
#include "numerics/optimisation/adam.hpp"

#include <vector>

namespace scalelaw::numerics {

/// Squared maximum mean discrepancy from a fixed reference, as a V-statistic with the kernel
/// exp(-r²/2σ²). Kernels are summed in single precision: the absolute error is about 1e-7.
class SquaredMmd {
public:
    /// The bandwidths σ must be positive.
    SquaredMmd(const Cloud& reference, const std::vector<double>& bandwidths);

    /// One value a bandwidth.
    Eigen::ArrayXd operator()(const Cloud& window) const;

private:
    Frame frame_;
    PackedPoints reference_;
    std::vector<float> rates_;
    Eigen::ArrayXd reference_mean_;
};

/// The squared MMD from a fixed target at one bandwidth, as above, with its gradient in the points.
Objective mmd_objective(const Cloud& target, double bandwidth, double weight);

/// Energy distance from a fixed reference, 2E|X-Y| - E|X-X'| - E|Y-Y'|, as a V-statistic. The absolute
/// error is about 1e-7 of a typical distance.
class EnergyDistance {
public:
    explicit EnergyDistance(const Cloud& reference);

    double operator()(const Cloud& window) const;

private:
    Frame frame_;
    PackedPoints reference_;
    double reference_mean_;
};

} // namespace scalelaw::numerics
