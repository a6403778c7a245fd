#include "experiments/embeddings/corpus.hpp"

#include "numerics/core/errors.hpp"
#include "numerics/reduction/principal_components.hpp"
#include "numerics/statistics/distances.hpp"
#include "numerics/statistics/summary.hpp"
#include "shift/compare.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace scalelaw::experiments {
namespace {

using numerics::Cloud;
using numerics::InputError;

std::vector<std::size_t> evenly_spaced(std::size_t most, std::size_t count) {
    std::vector<std::size_t> places(std::min(most, count));
    for (std::size_t index = 0; index < places.size(); ++index) {
        places[index] = index * count / places.size();
    }
    return places;
}

std::vector<std::vector<std::size_t>> largest_classes(const std::vector<std::string>& labels) {
    constexpr std::size_t most_classes = 4;
    std::map<std::string_view, std::size_t> class_of;
    std::vector<std::vector<std::size_t>> classes;
    for (std::size_t row = 0; row < labels.size(); ++row) {
        const std::size_t index = class_of.try_emplace(labels[row], classes.size()).first->second;
        classes.resize(class_of.size());
        classes[index].push_back(row);
    }
    std::ranges::stable_sort(classes, [](const auto& a, const auto& b) { return a.size() > b.size(); });
    classes.resize(std::min(most_classes, classes.size()));
    return classes;
}

} // namespace

Corpus::Corpus(std::string name, const Cloud& points, const std::vector<std::string>& labels)
    : name_(std::move(name)), classes_(largest_classes(labels)) {
    if (std::ssize(labels) != points.rows() || labels.empty()) {
        throw InputError(
            fmt::format("{} labels for {} rows; give one label a row", labels.size(), points.rows()));
    }
    if (points.cols() <= protocol_dimension) {
        throw InputError(fmt::format("embeddings need more than {} columns to be reduced, not {}",
                                     protocol_dimension, points.cols()));
    }
    shift::require_comparable(points, name_);
    constexpr std::size_t most_class_rows = 2500;
    const std::size_t least_class_rows = 2 * ((protocol_window + classes_.size() - 1) / classes_.size());
    std::vector<std::size_t> kept;
    for (auto& rows : classes_) {
        if (rows.size() < least_class_rows) {
            throw InputError(
                fmt::format("the class of row {} has {} rows, but each of the {} largest needs {}",
                            rows.front() + 1, rows.size(), classes_.size(), least_class_rows));
        }
        std::vector<std::size_t> new_rows;
        for (const std::size_t place : evenly_spaced(most_class_rows, rows.size())) {
            new_rows.push_back(kept.size());
            kept.push_back(rows[place]);
        }
        rows = std::move(new_rows);
    }
    set_points(points(kept, Eigen::indexing::all));
    if (median_distance_ == 0) {
        throw InputError("most of the embeddings are one and the same point");
    }
}

void Corpus::set_points(Cloud points) {
    points_ = std::move(points);
    median_distance_ = numerics::median(
        numerics::pairwise_distances(points_(evenly_spaced(1000, points_.rows()), Eigen::indexing::all)));
}

Corpus Corpus::reduced(Eigen::Index dimension) const {
    Corpus result = *this;
    result.set_points(numerics::PrincipalComponents(points_, dimension).project(points_));
    return result;
}

std::vector<std::size_t> Corpus::draw_rows(numerics::RandomStream& random) const {
    std::vector<std::size_t> rows;
    for (std::size_t index = 0; index < classes_.size(); ++index) {
        const std::size_t share = (index + 1) * protocol_window / classes_.size() - rows.size();
        for (const std::size_t place : random.choose(share, classes_[index].size())) {
            rows.push_back(classes_[index][place]);
        }
    }
    return rows;
}

Cloud Corpus::draw_window(numerics::RandomStream& random) const {
    return points_(draw_rows(random), Eigen::indexing::all);
}

Cloud Corpus::withdraw_window(numerics::RandomStream& random) {
    const std::vector<std::size_t> drawn = draw_rows(random);
    for (auto& rows : classes_) {
        std::erase_if(rows, [&](std::size_t row) { return std::ranges::count(drawn, row) > 0; });
    }
    return points_(drawn, Eigen::indexing::all);
}

} // namespace scalelaw::experiments
