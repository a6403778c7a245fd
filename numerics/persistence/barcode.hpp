#pragma once

#include <cstddef>
#include <limits>
#include <vector>

namespace scalelaw::numerics {

inline constexpr double never = std::numeric_limits<double>::infinity();

/// A homology class that lives on [birth, death).
struct Bar {
    double birth = 0;
    double death = never;

    double length() const { return death - birth; }
    bool operator==(const Bar&) const = default;
};

/// The bars of one dimension.
using Diagram = std::vector<Bar>;

/// A diagram a dimension, from 0 up.
using Barcode = std::vector<Diagram>;

/// Longest first; bars of equal length by birth, then by death.
void sort_bars(Diagram& diagram);

/// The longest bar that dies; [0, 0) if there is none.
Bar longest_finite_bar(const Diagram& diagram);

/// The number of classes that live through all of [from, to]: with from = to, the Betti number there.
std::size_t bars_spanning(const Diagram& diagram, double from, double to);

/// The largest gap between ends when the bars of each dimension are paired in order, and a bar left over is
/// paired with its own midpoint. It is an upper bound on the bottleneck distance, and near it for sorted
/// barcodes that differ only by rounding.
double bar_by_bar_distance(const Barcode& first, const Barcode& second);

} // namespace scalelaw::numerics
