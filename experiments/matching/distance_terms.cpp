#include "experiments/matching/terms.hpp"
#include "numerics/statistics/distances.hpp"
#include "numerics/statistics/neighbour_tracker.hpp"
#include "numerics/statistics/ranking.hpp"

#include <algorithm>
#include <numeric>

namespace scalelaw::experiments {
namespace {

using numerics::Cloud;

/// The weighted mean squared difference between two sorted lists of distances.
class SortedDistanceGap {
public:
    SortedDistanceGap(std::vector<double> target, double weight)
        : target_(std::move(target)), weight_(weight / static_cast<double>(target_.size())),
          tensions_(target_.size()) {
        std::sort(target_.begin(), target_.end());
    }

    double operator()(std::span<const double> distances) {
        double squares = 0;
        const double* target = target_.data();
        for (const auto& [distance, index] : ranking_(distances)) {
            const double gap = distance - *target++;
            squares += gap * gap;
            // Coincident points have no direction to move apart in.
            tensions_[index] = distance > 0 ? 2 * weight_ * gap / distance : 0;
        }
        return weight_ * squares;
    }

    /// For each distance of the last call, the derivative by it, over the distance.
    const double* tensions() const { return tensions_.data(); }

private:
    std::vector<double> target_;
    double weight_;
    std::vector<double> tensions_;
    numerics::DistanceRanking ranking_;
};

template <int Width>
void pull_coordinates(const Cloud& points, Eigen::Index axis, Eigen::Index point,
                      std::span<const std::uint32_t> others, const double* tensions, Cloud& gradient) {
    using Part = Eigen::Array<double, 1, Width>;
    const Eigen::Index stride = points.cols();
    const double* coordinates = points.data() + axis;
    double* slopes = gradient.data() + axis;
    const Part own = Part::Map(coordinates + point * stride);
    Part total = Part::Zero();
    for (const std::uint32_t other : others) {
        const Part pull = *tensions++ * (own - Part::Map(coordinates + other * stride));
        total += pull;
        Part::Map(slopes + other * stride) -= pull;
    }
    Part::Map(slopes + point * stride) += total;
}

/// Adds the gradient of the distances from one point to some others, two coordinates at a time.
void add_distance_gradient(const Cloud& points, Eigen::Index point, std::span<const std::uint32_t> others,
                           const double* tensions, Cloud& gradient) {
    Eigen::Index axis = 0;
    for (; axis + 1 < points.cols(); axis += 2) {
        pull_coordinates<2>(points, axis, point, others, tensions, gradient);
    }
    if (axis < points.cols()) {
        pull_coordinates<1>(points, axis, point, others, tensions, gradient);
    }
}

} // namespace

numerics::Objective neighbour_term(const Cloud& target, int count, double weight) {
    numerics::NeighbourTracker tracker(target.rows(), count);
    tracker.update(target);
    SortedDistanceGap gap({tracker.distances().begin(), tracker.distances().end()}, weight);
    return [tracker, gap, count](const Cloud& points, Cloud& gradient) mutable {
        tracker.update(points);
        const double loss = gap(tracker.distances());
        for (Eigen::Index point = 0; point < points.rows(); ++point) {
            add_distance_gradient(points, point, tracker.neighbours().subspan(point * count, count),
                                  gap.tensions() + point * count, gradient);
        }
        return loss;
    };
}

numerics::Objective pairwise_term(const Cloud& target, double weight) {
    std::vector<std::uint32_t> everyone(target.rows());
    std::iota(everyone.begin(), everyone.end(), 0);
    SortedDistanceGap gap(numerics::pairwise_distances(target), weight);
    return [everyone, gap](const Cloud& points, Cloud& gradient) mutable {
        const double loss = gap(numerics::pairwise_distances(points));
        for (Eigen::Index point = 1; point < points.rows(); ++point) {
            add_distance_gradient(points, point, std::span(everyone).first(point),
                                  gap.tensions() + numerics::pair_index(point, 0), gradient);
        }
        return loss;
    };
}

} // namespace scalelaw::experiments
