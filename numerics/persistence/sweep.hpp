#pragma once

#include "numerics/persistence/barcode.hpp"
#include "numerics/persistence/filtration.hpp"

namespace scalelaw::numerics {

/// The barcode of the flag complex, from one pass over its edges.
Barcode sweep_filtration(const Filtration& filtration, int max_dimension, std::size_t memory_limit);

} // namespace scalelaw::numerics
