#include "numerics/persistence/loops.hpp"

#include <algorithm>
#include <utility>

namespace scalelaw::numerics {
namespace {

std::uint32_t ends_of(Edge edge) {
    return std::uint32_t{edge.high} << 16U | edge.low;
}

} // namespace

Loops::Loops(const Metric& metric, const Band& band)
    : metric_(metric), annotated_(band), annotated_degrees_(band.vertices()) {}

bool Loops::reach(Edge edge, const Graph& graph) const {
    if (annotated_degrees_[edge.high] == 0 && annotated_degrees_[edge.low] == 0) {
        return false;
    }
    const Word* high = graph.row(edge.high);
    const Word* low = graph.row(edge.low);
    const Word* annotated_high = annotated_.row(edge.high);
    const Word* annotated_low = annotated_.row(edge.low);
    const auto [first, last] = graph.common_words(edge);
    Word found = 0;
    for (std::size_t index = first; index < last; ++index) {
        found |= (annotated_high[index] & low[index]) | (annotated_low[index] & high[index]);
    }
    return found != 0;
}

inline Loops::Id Loops::annotation_of(Vertex one, Vertex other) const {
    return annotated_.joins(one, other) ? ids_.at(ends_of({std::max(one, other), std::min(one, other)}))
                                        : Annotations::none;
}

void Loops::annotate(Edge edge, Id id) {
    if (id != Annotations::none) {
        edges_with_.resize(std::max<std::size_t>(edges_with_.size(), id + 1));
        edges_with_[id].push_back(edge);
        ids_.emplace(ends_of(edge), id);
        annotated_.toggle(edge);
        ++annotated_degrees_[edge.high];
        ++annotated_degrees_[edge.low];
    }
}

void Loops::create(Edge edge) {
    const std::size_t index = classes_.size();
    classes_.push_back({metric_.edge_value(edge), never});
    ++alive_;
    annotate(edge, annotations_.add({{static_cast<std::uint32_t>(index / word_bits), bit_of(index)}}));
}

void Loops::extend(Edge edge, Vertex apex) {
    const Id one = annotation_of(edge.high, apex);
    const Id other = annotation_of(edge.low, apex);
    if (one == Annotations::none || other == Annotations::none) {
        annotate(edge, std::max(one, other));
    } else if (one != other) {
        annotate(edge, annotations_.add(annotations_.sum_of({one, other})));
    }
}

bool Loops::kill_with(Edge edge, Vertex root) {
    const Annotations::Set boundary = annotations_.sum_of(
        {annotation_of(edge.high, edge.low), annotation_of(edge.high, root), annotation_of(edge.low, root)});
    if (boundary.empty()) {
        return false;
    }
    // The youngest class dies, and wherever it stood the others of the boundary now stand for it.
    classes_[Annotations::youngest_of(boundary)].death = metric_.edge_value(edge);
    --alive_;
    for (const Id emptied : annotations_.eliminate(boundary)) {
        for (const Edge cleared : std::exchange(edges_with_[emptied], {})) {
            ids_.erase(ends_of(cleared));
            annotated_.toggle(cleared);
            --annotated_degrees_[cleared.high];
            --annotated_degrees_[cleared.low];
        }
    }
    return true;
}

Diagram Loops::bars() const {
    Diagram diagram = classes_;
    std::erase_if(diagram, [](const Bar& bar) { return bar.birth >= bar.death; });
    return diagram;
}

std::size_t Loops::bytes() const {
    return classes_.size() * sizeof(Bar) + annotations_.bytes() +
           edges_with_.size() * sizeof(edges_with_[0]) +
           ids_.bucket_count() * (sizeof(decltype(ids_)::value_type) + sizeof(Edge));
}

} // namespace scalelaw::numerics
