#include "experiments/matching/loss.hpp"

#include "experiments/matching/terms.hpp"
#include "numerics/core/errors.hpp"

#include <fmt/format.h>

#include <vector>

namespace scalelaw::experiments {

using numerics::Cloud;
using numerics::Objective;

std::string_view name_of(MatchingLevel level) {
    constexpr std::array<std::string_view, matching_levels.size()> names{"mean", "covariance", "k-NN",
                                                                         "kurtosis", "pairwise"};
    return names.at(static_cast<std::size_t>(level));
}

MatchingWeights weights_through(MatchingLevel level) {
    const auto from = [level](MatchingLevel first, double weight) { return level >= first ? weight : 0; };
    return {1, from(MatchingLevel::covariance, 1), from(MatchingLevel::neighbours, 5),
            from(MatchingLevel::kurtosis, 0.1), from(MatchingLevel::pairwise, 5)};
}

Objective matching_loss(const Cloud& target, const MatchingWeights& weights) {
    std::vector<Objective> terms{moment_terms(target, weights)};
    if (weights.neighbours != 0) {
        terms.push_back(neighbour_term(target, weights.neighbour_count, weights.neighbours));
    }
    if (weights.pairwise != 0) {
        terms.push_back(pairwise_term(target, weights.pairwise));
    }
    return [terms, rows = target.rows(), columns = target.cols()](const Cloud& points, Cloud& gradient) {
        if (points.rows() != rows || points.cols() != columns) {
            throw numerics::InputError(fmt::format("a cloud of {} by {} cannot be matched to one of {} by {}",
                                                   points.rows(), points.cols(), rows, columns));
        }
        double loss = 0;
        for (const Objective& term : terms) {
            loss += term(points, gradient);
        }
        return loss;
    };
}

Cloud match_cloud(Cloud start, const Cloud& target, const MatchingWeights& weights, int steps,
                  const Objective& extra_term) {
    const Objective loss = matching_loss(target, weights);
    const auto total = [&](const Cloud& points, Cloud& gradient) {
        const double value = loss(points, gradient);
        return extra_term ? value + extra_term(points, gradient) : value;
    };
    return numerics::minimise_by_adam(std::move(start), total, {.steps = steps});
}

} // namespace scalelaw::experiments
