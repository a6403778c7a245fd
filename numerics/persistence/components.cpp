#include "numerics/persistence/components.hpp"

#include <numeric>

namespace scalelaw::numerics {

Components::Components(const Metric& metric)
    : metric_(metric), parents_(metric.size()), count_(metric.size()) {
    std::ranges::iota(parents_, 0);
}

Vertex Components::root_of(Vertex vertex) {
    while (parents_[vertex] != vertex) {
        vertex = parents_[vertex] = parents_[parents_[vertex]];
    }
    return vertex;
}

bool Components::join(Edge edge) {
    Vertex elder = root_of(edge.high);
    Vertex younger = root_of(edge.low);
    if (elder == younger) {
        return false;
    }
    if (metric_.vertex_value(younger) < metric_.vertex_value(elder)) {
        std::swap(elder, younger);
    }
    parents_[younger] = elder;
    --count_;
    if (const Bar bar{metric_.vertex_value(younger), metric_.edge_value(edge)}; bar.birth < bar.death) {
        merged_.push_back(bar);
    }
    return true;
}

Diagram Components::bars(double threshold) const {
    Diagram diagram = merged_;
    for (std::size_t vertex = 0; vertex < parents_.size(); ++vertex) {
        if (parents_[vertex] == vertex && metric_.vertex_value(vertex) <= threshold) {
            diagram.push_back({metric_.vertex_value(vertex), never});
        }
    }
    return diagram;
}

} // namespace scalelaw::numerics
