#pragma once

#include "numerics/persistence/barcode.hpp"

#include <Eigen/Core>

// Numbers that stand for a diagram. Every bar must be finite.

namespace scalelaw::numerics {

double total_persistence(const Diagram& diagram);

/// The Shannon entropy, in nats, of the bars' shares of the total length.
double persistence_entropy(const Diagram& diagram);

/// The first landscape at each t of the grid: the greatest min(t - birth, death - t), or 0.
Eigen::ArrayXd first_landscape(const Diagram& diagram, const Eigen::ArrayXd& grid);

/// The exact bottleneck distance, in the maximum norm; an unmatched bar costs half its length.
double bottleneck_distance(const Diagram& first, const Diagram& second);

} // namespace scalelaw::numerics
