#include "shift/dependence.hpp"

#include "numerics/core/errors.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <numbers>

namespace scalelaw::shift {

using Eigen::Index;

Dependence::Dependence(const Record& record, const Fifths& sample) : rows_(record.rows()) {
    constexpr Index fewest_rows = 20;
    if (rows_ >= fewest_rows) {
        const Series series(record);
        follow_neighbours(series);
        follow_turns(series);
        if (!is_certain()) {
            look_for_bursts(series.for_bursts(), sample);
        }
    }
}

void Dependence::follow_neighbours(const Series& series) {
    neighbours_ = series.neighbours();
    evidence_ = neighbours_.evidence();
    if (neighbours_.together() > clear_evidence) {
        profiles_.push_back({series.correlations(), series.likeness()});
    }
    if (neighbours_.alone() > clear_evidence) {
        profiles_.push_back({series.feature(neighbours_.strongest_feature()).correlations(), 1});
    }
}

void Dependence::follow_turns(const Series& series) {
    const Index stride = series.likeliest_stride();
    if (stride == 1) {
        return;
    }
    // A fixed difference between the sources is in both files alike, and raises no statistic.
    const Series own = series.without_source_means(stride);
    // A smooth cycle is high at the lags beside its period too, and has shown at the first lag.
    const double beside = std::max(own.correlation(stride - 1), own.correlation(stride + 1));
    if (const double seen = own.correlation(stride);
        seen > std::max(stride_evidence * own.noise(), 2 * beside)) {
        evidence_ = std::max(evidence_, seen / own.noise());
        profiles_.push_back({own.correlations(stride), own.likeness()});
    }
}

void Dependence::look_for_bursts(const Series& series, const Fifths& sample) {
    for (const auto& [span, threshold] : {std::pair{short_burst, 2.0}, {4 * short_burst, 2.75}}) {
        if (rows_ < 8 * span) {
            break;
        }
        auto rows = static_cast<double>(series.rows());
        double sum = std::sqrt(rows) * series.burst_evidence(span);
        if (sample.hold_bursts(span)) {
            // The cap keeps the blocks of a sorted sample short.
            const double weight = std::min(sample.worth_in_rows(), rows);
            sum += std::sqrt(weight) * std::min(sample.burst_evidence(span), 4.0);
            rows += weight;
        }
        if (sum > threshold * std::sqrt(rows)) {
            profiles_.push_back({burst_shape(span) * sum / rows / series.likeness(), series.likeness()});
        }
    }
}

std::optional<Dependence> Dependence::hidden_from(const Blocks& blocks, const Fifths& sample,
                                                  bool has_shorter_steps) const {
    const bool throughout = is_certain() ? sample.exceed(neighbours_) : sample.show_dependence();
    if (!throughout && (!has_shorter_steps || is_certain())) {
        return std::nullopt;
    }
    Dependence own(sample.calm_rows());
    // A sample that has narrowed takes shorter steps too, and a change part of the way through has a long
    // reach.
    if (!throughout && (own.evidence_ < clear_evidence + 0.5 || 3 * own.reach() > own.rows_)) {
        return std::nullopt;
    }
    // Blocks serve only if the reference is like the sample, which takes some evidence of its own.
    const bool alike = !is_certain() && evidence_ > (own.is_certain() ? clear_evidence : 1);
    return own.bias(alike ? blocks : Blocks{}) > 2 * tolerated_bias ? std::optional(std::move(own))
                                                                    : std::nullopt;
}

Index Dependence::reach() const {
    Index reach = 0;
    for (const Profile& profile : profiles_) {
        reach = std::max(reach, profile.correlation.size());
    }
    return reach;
}

double Dependence::bias(const Blocks& blocks) const {
    const Index length = blocks.length;
    const Index gap = blocks.gap();
    double worst = 0;
    for (const auto& [correlation, likeness] : profiles_) {
        const Index lags = correlation.size();
        double across = 0; // Over the pairs of rows in two blocks.
        for (Index lag = gap + 1; lag <= lags; lag += length == 1 ? gap + 1 : 1) {
            across += static_cast<double>(std::min(lag - gap, length)) * likeness * correlation(lag - 1);
        }
        double within = static_cast<double>(length);
        for (Index lag = 1; lag < std::min(length, lags + 1); ++lag) {
            within += 2 * static_cast<double>(length - lag) * correlation(lag - 1);
        }
        // A file that spans few correlation times tends to show too little of its dependence.
        const double doubt = 1 + 60 * correlation.sum() / static_cast<double>(rows_);
        worst = std::max(worst, doubt * std::numbers::sqrt2 * across / within);
    }
    return worst;
}

std::optional<Blocks> independent_blocks(const Dependence& dependence, Index first_rows, Index second_rows,
                                         double level) {
    // With fewer blocks than this a side, it costs less power to leave gaps than to lengthen them.
    constexpr Index ample_blocks = 10;
    const Index fewer = std::min(first_rows, second_rows);
    const auto has_labellings = [&](Index period) {
        return Blocks{period, period}.allow_level(first_rows, second_rows, level);
    };
    for (Index length = 1; length == 1 || length * ample_blocks <= fewer; length = next_lag(length)) {
        if (dependence.bias({length, length}) <= tolerated_bias && (length == 1 || has_labellings(length))) {
            return Blocks{length, length};
        }
    }
    std::optional<Blocks> best;
    Index most_rows = 0;
    for (Index count = std::min(2 * ample_blocks, fewer); count >= 1 && 2 * most_rows < fewer; --count) {
        const Index period = fewer / count;
        if (count > ample_blocks && has_labellings(fewer / std::min(ample_blocks, fewer))) {
            continue;
        }
        for (Index gap = 0; gap < period && has_labellings(period); gap = next_lag(gap)) {
            if (dependence.bias({period - gap, period}) <= tolerated_bias) {
                if (count * (period - gap) > most_rows) {
                    best = {period - gap, period};
                    most_rows = count * (period - gap);
                }
                break;
            }
        }
    }
    return best || dependence.is_certain() ? best : Blocks{};
}

Index independent_spacing(const Dependence& dependence) {
    // The correlation at one far lag is poorly known, and a slightly wider spacing lowers it much.
    Index period = 1;
    while (dependence.bias({1, period}) > tolerated_bias / 4) {
        ++period;
    }
    return period;
}

void refuse_dependence(const Dependence& dependence, std::string_view file, Index rows,
                       std::string_view shortage) {
    throw numerics::InputError(
        fmt::format("{}: rows up to {} apart are alike, in a {} of {}. Give more rows, or leave out a "
                    "column that only counts or trends with --ignore. If the rows are independent and only "
                    "sorted, as by class, add --independent",
                    shortage, (dependence.reach() + 1) / 2, file, rows));
}

} // namespace scalelaw::shift
