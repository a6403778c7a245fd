#include "experiments/matching/terms.hpp"
#include "numerics/core/elementwise.hpp"
#include "numerics/statistics/distances.hpp"
#include "numerics/statistics/neighbour_tracker.hpp"
#include "numerics/statistics/ranking.hpp"

#include <algorithm>

namespace scalelaw::experiments {
namespace {

using numerics::Cloud;

using numerics::PointPair;

template <int Width>
void pull_coordinates(const Cloud& points, Eigen::Index axis, std::span<const PointPair> pairs,
                      const double* tensions, Cloud& gradient) {
    using Part = Eigen::Array<double, 1, Width>;
    const Eigen::Index stride = points.cols();
    const double* coordinates = points.data() + axis;
    double* slopes = gradient.data() + axis;
    for (const PointPair pair : pairs) {
        const Eigen::Index first = pair.first * stride;
        const Eigen::Index second = pair.second * stride;
        const Part pull = *tensions++ * (Part::Map(coordinates + first) - Part::Map(coordinates + second));
        Part::Map(slopes + first) += pull;
        Part::Map(slopes + second) -= pull;
    }
}

/// Pairs of points, of which each counts once or twice.
struct CountedPairs {
    std::span<const PointPair> pairs;
    std::span<const std::uint8_t> multiplicities;
    std::span<const double> distances;
};

/// The weighted mean squared difference between two sorted lists of distances.
class SortedDistanceGap {
public:
    SortedDistanceGap(const CountedPairs& target, double weight) {
        for (const auto& [distance, pair] : ranking_(target.distances)) {
            target_.insert(target_.end(), target.multiplicities[pair], distance);
        }
        weight_ = weight / static_cast<double>(target_.size());
        target_.push_back(0); // The last pair may look one place too far.
    }

    double operator()(const Cloud& points, const CountedPairs& counted, Cloud& gradient) {
        tensions_.resize(counted.pairs.size());
        double squares = 0;
        const double* target = target_.data();
        const double slope = 2 * weight_;
        for (const auto& [distance, pair] : ranking_(counted.distances)) {
            const int multiplicity = counted.multiplicities[pair];
            const double gap = distance - target[0];
            const double second_gap = (multiplicity - 1) * (distance - target[1]);
            target += multiplicity;
            squares += gap * gap + second_gap * second_gap;
            tensions_[pair] = slope * (gap + second_gap);
        }
        // Coincident points have no direction to move apart in, and get none.
        numerics::divide_by(tensions_, counted.distances);
        Eigen::Index axis = 0;
        for (; axis + 1 < points.cols(); axis += 2) {
            pull_coordinates<2>(points, axis, counted.pairs, tensions_.data(), gradient);
        }
        if (axis < points.cols()) {
            pull_coordinates<1>(points, axis, counted.pairs, tensions_.data(), gradient);
        }
        return weight_ * squares;
    }

private:
    numerics::DistanceRanking ranking_;
    std::vector<double> target_;
    double weight_ = 0;
    std::vector<double> tensions_; ///< For each pair, the derivative by its distance, over that distance.
};

CountedPairs nearest_pairs(numerics::NeighbourTracker& tracker, const Cloud& points) {
    tracker.update(points);
    return {tracker.pairs(), tracker.multiplicities(), tracker.distances()};
}

} // namespace

numerics::Objective neighbour_term(const Cloud& target, int count, double weight) {
    numerics::NeighbourTracker tracker(target.rows(), count);
    SortedDistanceGap gap(nearest_pairs(tracker, target), weight);
    return [tracker, gap](const Cloud& points, Cloud& gradient) mutable {
        return gap(points, nearest_pairs(tracker, points), gradient);
    };
}

numerics::Objective pairwise_term(const Cloud& target, double weight) {
    std::vector<PointPair> pairs;
    for (std::uint32_t first = 1; first < target.rows(); ++first) {
        for (std::uint32_t second = 0; second < first; ++second) {
            pairs.push_back({first, second});
        }
    }
    const std::vector<std::uint8_t> once(pairs.size(), 1);
    SortedDistanceGap gap({pairs, once, numerics::pairwise_distances(target)}, weight);
    return [pairs, once, gap](const Cloud& points, Cloud& gradient) mutable {
        return gap(points, {pairs, once, numerics::pairwise_distances(points)}, gradient);
    };
}

} // namespace scalelaw::experiments
