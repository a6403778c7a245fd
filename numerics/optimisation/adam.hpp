#pragma once

#include "numerics/core/cloud.hpp"

#include <functional>

namespace scalelaw::numerics {

/// Returns its value at the points, and adds its gradient to the second argument, which has their shape.
using Objective = std::function<double(const Cloud& points, Cloud& gradient)>;

struct AdamSettings {
    int steps = 0;
    double rate = 0.005;
    double first_decay = 0.9;
    double second_decay = 0.999;
    double epsilon = 1e-8;
};

/// The last iterate of Adam (Kingma and Ba 2015, algorithm 1).
/// Throws AccuracyError if the objective or the iterate stops being finite.
Cloud minimise_by_adam(Cloud start, const Objective& objective, const AdamSettings& settings);

} // namespace scalelaw::numerics
