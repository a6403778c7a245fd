#pragma once

#include <functional>
#include <vector>

namespace scalelaw::numerics {

/// A point of the unit cube and the objective there.
struct CubePoint {
    std::vector<double> position;
    double value = 0;
};

/// A local minimum in the unit cube by the Nelder-Mead method, which needs no smoothness. The simplex starts
/// with edges `step` and ends once they are below `tolerance`, or after 200 moves a dimension.
CubePoint nelder_mead(const std::function<double(const std::vector<double>&)>& objective,
                      const std::vector<double>& start, double step, double tolerance);

} // namespace scalelaw::numerics
