#pragma once

#include "numerics/persistence/barcode.hpp"
#include "numerics/persistence/metric.hpp"

namespace scalelaw::numerics {

/// H0, by union-find. Each component is named by its oldest vertex.
class Components {
public:
    explicit Components(const Metric& metric);

    bool connected() const { return count_ == 1; }

    /// Tells whether the edge joins two components.
    bool join(Edge edge);

    /// The bars of positive length, unsorted. A vertex that enters after the threshold has none.
    Diagram bars(double threshold) const;

private:
    Vertex root_of(Vertex vertex);

    const Metric& metric_;
    std::vector<Vertex> parents_;
    std::size_t count_;
    Diagram merged_;
};

} // namespace scalelaw::numerics
