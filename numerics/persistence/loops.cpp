#include "numerics/persistence/loops.hpp"

#include <algorithm>
#include <utility>

namespace scalelaw::numerics {
namespace {

std::uint32_t ends_of(Edge edge) {
    return std::uint32_t{edge.high} << 16U | edge.low;
}

/// The sum over Z/2 of two ascending sets.
template <class Set>
Set sum_of_sets(const Set& first, const Set& second) {
    Set sum(first.size() + second.size(), boost::container::default_init);
    sum.erase(std::ranges::set_symmetric_difference(first, second, sum.begin()).out, sum.end());
    return sum;
}

} // namespace

Loops::Loops(const Metric& metric, const Band& band)
    : metric_(metric), annotations_(none + 1), annotated_(band), annotated_degrees_(band.vertices()) {}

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

inline Loops::AnnotationId Loops::annotation_of(Vertex one, Vertex other) const {
    return annotated_.joins(one, other) ? ids_.at(ends_of({std::max(one, other), std::min(one, other)}))
                                        : none;
}

Loops::AnnotationId Loops::new_annotation(Classes classes) {
    if (classes.empty()) {
        return none;
    }
    const auto id = static_cast<AnnotationId>(annotations_.size());
    for (const std::uint32_t held : classes) {
        classes_[held].holders.push_back(id);
    }
    entries_ += classes.size();
    annotations_.push_back({std::move(classes)});
    return id;
}

void Loops::annotate(Edge edge, AnnotationId id) {
    if (id != none) {
        annotations_[id].edges.push_back(edge);
        ids_.emplace(ends_of(edge), id);
        annotated_.toggle(edge);
        ++annotated_degrees_[edge.high];
        ++annotated_degrees_[edge.low];
    }
}

void Loops::create(Edge edge) {
    classes_.push_back({{metric_.edge_value(edge), never}});
    ++alive_;
    annotate(edge, new_annotation({static_cast<std::uint32_t>(classes_.size() - 1)}));
}

void Loops::extend(Edge edge, Vertex apex) {
    const AnnotationId one = annotation_of(edge.high, apex);
    const AnnotationId other = annotation_of(edge.low, apex);
    if (one == none || other == none) {
        annotate(edge, std::max(one, other));
    } else if (one != other) {
        annotate(edge, new_annotation(sum_of_sets(annotations_[one].classes, annotations_[other].classes)));
    }
}

void Loops::add_to(AnnotationId id, const Classes& boundary) {
    Annotation& annotation = annotations_[id];
    for (const std::uint32_t added : boundary) {
        if (!std::ranges::binary_search(annotation.classes, added)) {
            classes_[added].holders.push_back(id);
            ++entries_;
        }
    }
    annotation.classes = sum_of_sets(annotation.classes, boundary);
    if (annotation.classes.empty()) {
        for (const Edge edge : std::exchange(annotation, {}).edges) {
            ids_.erase(ends_of(edge));
            annotated_.toggle(edge);
            --annotated_degrees_[edge.high];
            --annotated_degrees_[edge.low];
        }
    }
}

bool Loops::kill_with(Edge edge, Vertex root) {
    const auto classes_on = [&](Vertex one, Vertex other) -> const Classes& {
        return annotations_[annotation_of(one, other)].classes;
    };
    const Classes boundary =
        sum_of_sets(classes_on(edge.high, edge.low),
                    sum_of_sets(classes_on(edge.high, root), classes_on(edge.low, root)));
    if (boundary.empty()) {
        return false;
    }
    // The youngest class dies, and wherever it stood the others of the boundary now stand for it.
    Class& dying = classes_[boundary.back()];
    dying.bar.death = metric_.edge_value(edge);
    --alive_;
    entries_ -= dying.holders.size();
    for (const AnnotationId id : std::exchange(dying.holders, {})) {
        if (std::ranges::binary_search(annotations_[id].classes, boundary.back())) {
            add_to(id, boundary);
        }
    }
    return true;
}

Diagram Loops::bars() const {
    Diagram diagram;
    for (const Class& entry : classes_) {
        if (entry.bar.birth < entry.bar.death) {
            diagram.push_back(entry.bar);
        }
    }
    return diagram;
}

std::size_t Loops::bytes() const {
    // An entry also stands in its annotation, and a vector may be half empty.
    return classes_.size() * sizeof(Class) + annotations_.size() * sizeof(Annotation) +
           4 * entries_ * sizeof(AnnotationId) +
           ids_.bucket_count() * (sizeof(decltype(ids_)::value_type) + sizeof(Edge));
}

} // namespace scalelaw::numerics
