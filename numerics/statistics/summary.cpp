#include "numerics/statistics/summary.hpp"

#include "numerics/core/errors.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace scalelaw::numerics {
namespace {

void require_finite_sample(std::span<const double> values, std::size_t least) {
    if (values.size() < least) {
        throw InputError(fmt::format("a statistic needs {} or more values, not {}", least, values.size()));
    }
    if (!std::ranges::all_of(values, [](double value) { return std::isfinite(value); })) {
        throw InputError("a statistic was given a value that is not finite");
    }
}

} // namespace

SampleSummary summarise(std::span<const double> values) {
    require_finite_sample(values, 2);
    const auto n = static_cast<double>(values.size());
    // Summing offsets from one of the values makes the mean of a constant sample exact.
    const double offsets = std::accumulate(values.begin(), values.end(), 0.0, [&](double sum, double value) {
        return sum + (value - values[0]);
    });
    const double mean = values[0] + offsets / n;
    double squares = 0;
    double cubes = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
        cubes += (value - mean) * (value - mean) * (value - mean);
    }
    const double deviation = std::sqrt(squares / (n - 1));
    const double scale = (n - 1) * (n - 2) * deviation * deviation * deviation;
    return {values.size(), mean, deviation, scale > 0 ? n * cubes / scale : 0};
}

double quantile(std::vector<double> values, double level) {
    require_finite_sample(values, 1);
    if (!(level >= 0 && level <= 1)) {
        throw InputError(fmt::format("the level of a quantile must be from 0 to 1, not {}", level));
    }
    const double place = level * static_cast<double>(values.size() - 1);
    const auto below = values.begin() + static_cast<std::ptrdiff_t>(place);
    std::nth_element(values.begin(), below, values.end());
    const double above = below + 1 == values.end() ? *below : *std::min_element(below + 1, values.end());
    return std::lerp(*below, above, place - std::floor(place));
}

double median(std::vector<double> values) {
    return quantile(std::move(values), 0.5);
}

double auc(std::span<const double> negatives, std::span<const double> positives) {
    require_finite_sample(negatives, 1);
    require_finite_sample(positives, 1);
    std::vector<double> sorted(negatives.begin(), negatives.end());
    std::ranges::sort(sorted);
    std::ptrdiff_t half_wins = 0;
    for (const double score : positives) {
        const auto [first_tie, past_ties] = std::equal_range(sorted.begin(), sorted.end(), score);
        half_wins += (first_tie - sorted.begin()) + (past_ties - sorted.begin());
    }
    return static_cast<double>(half_wins) / static_cast<double>(2 * negatives.size() * positives.size());
}

double two_sided_auc(std::span<const double> negatives, std::span<const double> positives) {
    const double area = auc(negatives, positives);
    return std::max(area, 1 - area);
}

} // namespace scalelaw::numerics
