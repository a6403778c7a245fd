#include "experiments/embeddings/operating_points.hpp"

#include "numerics/statistics/summary.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace scalelaw::experiments {
namespace {

std::vector<double> resampled(std::span<const double> scores, std::size_t count,
                              numerics::RandomStream& random) {
    std::vector<double> drawn(count);
    std::generate(drawn.begin(), drawn.end(), [&] { return scores[random.index(scores.size())]; });
    return drawn;
}

std::vector<double> resampled_aucs(std::span<const double> healthy, std::size_t healthy_count,
                                   std::span<const double> attacked, std::size_t attacked_count,
                                   numerics::Seed seed) {
    constexpr std::size_t resamples = 400;
    numerics::RandomStream random(seed);
    std::vector<double> aucs(resamples);
    for (double& auc : aucs) {
        const std::vector<double> negatives = resampled(healthy, healthy_count, random);
        auc = numerics::two_sided_auc(negatives, resampled(attacked, attacked_count, random));
    }
    return aucs;
}

} // namespace

AucEstimate estimate_auc(std::span<const double> healthy, std::span<const double> attacked,
                         numerics::Seed seed) {
    const double value = numerics::two_sided_auc(healthy, attacked);
    const auto aucs = resampled_aucs(healthy, healthy.size(), attacked, attacked.size(), seed);
    return {value, {numerics::quantile(aucs, 0.025), numerics::quantile(aucs, 0.975)}};
}

double small_sample_auc(std::span<const double> healthy, std::span<const double> attacked,
                        std::size_t windows, numerics::Seed seed) {
    return numerics::summarise(resampled_aucs(healthy, windows, attacked, windows, seed)).mean;
}

Threshold::Threshold(std::span<const double> healthy, double false_positive_rate, Tail tail)
    : tail_(tail), centre_(numerics::summarise(healthy).mean) {
    std::vector<double> departures(
        std::from_range, std::views::transform(healthy, [&](double score) { return departure(score); }));
    limit_ = numerics::quantile(departures, 1 - false_positive_rate);
}

double Threshold::departure(double score) const {
    return tail_ == Tail::upper ? score : std::abs(score - centre_);
}

double Threshold::recall(std::span<const double> attacked) const {
    const auto caught = std::ranges::count_if(attacked, [&](double x) { return alarms(x); });
    return static_cast<double>(caught) / static_cast<double>(attacked.size());
}

Delay detection_delay(const Threshold& threshold, std::span<const double> attacked, std::size_t horizon) {
    std::vector<double> delays;
    double detected = 0;
    for (; attacked.size() >= horizon && horizon > 0; attacked = attacked.subspan(horizon)) {
        const auto stream = attacked.first(horizon);
        const auto alarm = std::ranges::find_if(stream, [&](double x) { return threshold.alarms(x); });
        delays.push_back(static_cast<double>(alarm - stream.begin() + 1));
        detected += alarm != stream.end() ? 1 : 0;
    }
    return {numerics::median(delays), detected / static_cast<double>(delays.size())};
}

} // namespace scalelaw::experiments
