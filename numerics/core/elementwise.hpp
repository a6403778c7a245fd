#pragma once

#include <span>

// Roots and quotients are slow enough to be worth the widest vectors that the processor has. They are rounded
// correctly, so every instruction set gives the same bits.

namespace scalelaw::numerics {

void take_roots(std::span<double> values);

/// Divides each value by its divisor, or sets it to 0 where that is 0.
void divide_by(std::span<double> values, std::span<const double> divisors);

} // namespace scalelaw::numerics
