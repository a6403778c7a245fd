#pragma once

#include "shift/kernel_sums.hpp"
#include "shift/permutation_test.hpp"
#include "shift/relabelling.hpp"

namespace scalelaw::shift {

/// The test of permutation_test.hpp for many windows of independent rows against one reference. It is
/// calibrated once, on random splits of the reference.
class WindowTest {
public:
    /// The rows of the reference come in random order. `geometry` was fitted to other rows, if it reduces.
    WindowTest(numerics::Cloud reference, Geometry geometry, Eigen::Index window_rows, double level,
               numerics::Seed seed);

    /// The change is described at a p-value up to the level, or if asked for.
    TestResult operator()(const numerics::Cloud& window, bool describe) const;

private:
    std::vector<ProbeReading> readings_with(const numerics::Cloud& points) const;

    numerics::Cloud reference_;
    Geometry geometry_;
    double level_;
    numerics::Cloud points_;
    ColumnScales scales_;
    numerics::DistanceShells shells_;
    KernelSums kernel_sums_;
    Labelling labelling_;
    PoolFeatures features_;

    // A window takes the place of the reference's last rows, so it faces as many as a split did.
    numerics::PackedPoints kept_;
    std::vector<ProbeReading> kept_readings_;
    Eigen::ArrayXd kept_column_sums_;
    Eigen::ArrayXd kept_column_squares_;

    Calibration calibration_;
};

} // namespace scalelaw::shift
