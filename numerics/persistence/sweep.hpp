#pragma once

#include "numerics/persistence/metric.hpp"
#include "numerics/persistence/rips.hpp"

namespace scalelaw::numerics {

/// The barcode of the flag complex, from one pass over its edges.
Barcode sweep_barcode(const Metric& metric, const RipsOptions& options);

} // namespace scalelaw::numerics
