#include "shift/dependence.hpp"

#include "numerics/core/errors.hpp"
#include "numerics/random/stream.hpp"
#include "numerics/statistics/summary.hpp"
#include "shift/features.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <numbers>
#include <ranges>

namespace scalelaw::shift {

namespace {
using Eigen::ArrayXd;
using Eigen::Index;
using Series = Eigen::Array<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

constexpr Index fewest_rows = 20;

/// The features that the test sums, and each row's size, with mean 0 and variance 1.
Series series_of(const numerics::Cloud& points) {
    const Features features = column_features(points, ColumnScales(points));
    Series series(points.rows(), features.cols() + 1);
    series << features.cast<float>().array(),
        features.rightCols(points.cols()).cast<float>().rowwise().sum().array();
    series.rowwise() -= series.colwise().mean().eval();
    const Eigen::Array<float, 1, Eigen::Dynamic> variance = series.square().colwise().mean();
    return series.rowwise() * (variance > 1e-6F).select(variance.rsqrt(), 0.0F).eval();
}

ArrayXd autocorrelations(const Series& series, Index lag) {
    Eigen::Array<float, 1, Eigen::Dynamic> sum = series.row(0) * 0;
    for (Index row = lag; row < series.rows(); ++row) {
        sum += series.row(row) * series.row(row - lag);
    }
    return sum.transpose().cast<double>() / static_cast<double>(series.rows() - lag);
}

double mean_autocorrelation(const Series& series, Index lag) {
    const Index count = (series.rows() - lag) * series.cols();
    return Eigen::VectorXf::Map(series.data(), count).dot(Eigen::VectorXf::Map(&series(lag, 0), count)) /
           static_cast<double>(count);
}

/// The deviation of the product of two unrelated rows.
double product_deviation(const Series& series) {
    constexpr int pairs = 1000;
    numerics::RandomStream random(numerics::Seed(0));
    double sum = 0;
    for (int pair = 0; pair < pairs; ++pair) {
        const auto first = static_cast<Index>(random.index(series.rows()));
        const auto step = static_cast<Index>(1 + random.index(series.rows() - 1));
        sum += std::pow((series.row(first) * series.row((first + step) % series.rows())).sum(), 2);
    }
    return std::sqrt(sum / pairs) + 1e-30;
}

/// Lags grow by a quarter, and each stands for those up to the next.
Index next_lag(Index lag) {
    return lag + 1 + lag / 4;
}

/// The mean autocorrelation of the features at the lags 1, 2, ..., while it stands out from `noise`. Then it
/// is taken to go on fading as it has, for as long again. Only lags that are multiples of `stride` have any.
ArrayXd mean_correlations(const Series& series, double noise, Index stride = 1) {
    const Index rows = series.rows();
    ArrayXd profile = ArrayXd::Zero(2 * rows);
    Index known = 0;
    for (Index lag = 1; 2 * lag * stride < rows; lag = next_lag(lag)) {
        const double seen = mean_autocorrelation(series, lag * stride);
        // Bartlett's formula: dependence also widens the noise in its own estimate.
        if (lag > 1 && seen < noise * std::sqrt(1 + 2 * profile.head(known).square().sum())) {
            break;
        }
        // Taking out the file's own mean has lowered every correlation by the variance of that mean.
        profile.segment(known, next_lag(lag) - lag) =
            seen + (1 - seen) * (1 + 2 * profile.head(known).sum()) / rows;
        known = next_lag(lag) - 1;
    }
    const double fading = std::max(profile(0), 1 - profile(0) / profile.head(known).sum());
    for (Index lag = known; lag < 2 * known; ++lag) {
        profile(lag) = profile(lag - 1) * std::min(fading, 1.0);
    }
    ArrayXd spaced = ArrayXd::Zero(2 * known * stride);
    spaced(Eigen::seqN(stride - 1, 2 * known, stride)) = profile.head(2 * known);
    return spaced;
}

/// Where sources take turns, a row is most like the one so many rows before it. 1 if no lag stands out from
/// the first by `margin`.
Index likeliest_stride(const Series& series, double margin) {
    constexpr Index most_sources = 32;
    Index stride = 1;
    double highest = std::max(0.0, mean_autocorrelation(series, 1)) + margin;
    for (Index lag = 2; lag <= std::min(most_sources, series.rows() / 10); ++lag) {
        if (const double seen = mean_autocorrelation(series, lag); seen > highest) {
            stride = lag;
            highest = seen;
        }
    }
    return stride;
}

/// A fixed difference between the sources is in both files alike, and raises no statistic.
Series without_source_means(Series series, Index stride) {
    for (Index source = 0; source < stride; ++source) {
        Eigen::Map<Series, 0, Eigen::OuterStride<>> own(
            &series(source, 0), (series.rows() - source + stride - 1) / stride, series.cols(),
            Eigen::OuterStride<>(stride * series.cols()));
        own.rowwise() -= own.colwise().mean().eval();
    }
    return series;
}

/// A sample is read in so many parts, since a change may lie in one stretch of it.
constexpr Index sample_parts = 5;

numerics::Cloud part_of(const numerics::Cloud& sample, Index part) {
    const Index rows = sample.rows() / sample_parts;
    return sample.middleRows(part * rows, std::min<Index>(rows, 2000));
}

/// The correlations at the lags 1, 2, ... of rows that come in bursts of `span`, up to a factor.
ArrayXd burst_shape(Index span) {
    return ArrayXd::LinSpaced(span - 1, static_cast<double>(span - 1), 1).matrix().normalized();
}

/// Several lags together show dependence that is too faint for any one of them.
class BurstEvidence {
public:
    explicit BurstEvidence(const numerics::Cloud& points) : series_(series_of(points)) {
        // A burst shows in the values more than in their sizes.
        series_.rightCols(points.cols() + 1) *= 0.6F;
        variance_ = series_.square().mean() + 1e-30;
        likeness_ = variance_ * static_cast<double>(series_.cols()) / product_deviation(series_);
    }

    double rows() const { return static_cast<double>(series_.rows()); }
    double likeness() const { return likeness_; }

    /// For independent rows it has mean 0 and variance 1.
    double deviations(Index span) const {
        double sum = 0;
        const ArrayXd shape = burst_shape(span);
        for (Index lag = 1; lag < span; ++lag) {
            const double correlation = mean_autocorrelation(series_, lag) / variance_ + 1 / (rows() - 1);
            sum += shape(lag - 1) * correlation * std::sqrt(rows() - static_cast<double>(lag));
        }
        return sum * likeness_;
    }

private:
    Series series_;
    double variance_;
    double likeness_;
};

double log_binomial(Index total, Index chosen) {
    double sum = 0;
    for (Index k = 1; k <= chosen; ++k) {
        sum += std::log(static_cast<double>(total - chosen + k) / k);
    }
    return sum;
}

} // namespace

Dependence::Dependence(const numerics::Cloud& points, const numerics::Cloud& sample) : rows_(points.rows()) {
    if (rows_ >= fewest_rows) {
        follow_lags(points);
        if (!is_certain()) {
            look_for_bursts(points, sample);
        }
    }
}

void Dependence::look_for_bursts(const numerics::Cloud& points, const numerics::Cloud& sample) {
    // What so many rows do not show is too faint to need blocks.
    const BurstEvidence own(points.topRows(std::min<Index>(rows_, 10'000)));
    std::vector<BurstEvidence> parts;
    for (Index part = 0; part < sample_parts && sample.rows() >= sample_parts * fewest_rows; ++part) {
        parts.emplace_back(part_of(sample, part));
    }
    for (const auto& [span, threshold] : {std::pair<Index, double>{5, 2.0}, {20, 2.75}}) {
        if (rows_ < 8 * span) {
            break;
        }
        double rows = own.rows();
        double sum = std::sqrt(rows) * own.deviations(span);
        if (!parts.empty() && parts.front().rows() >= static_cast<double>(4 * span)) {
            // The median of five is worth 3.5 of them. The cap keeps the blocks of a sorted sample short.
            constexpr double worth = 3.5;
            const auto of_part = [&](const BurstEvidence& part) { return part.deviations(span); };
            const double median = numerics::median({std::from_range, std::views::transform(parts, of_part)});
            const double weight = std::min(worth * parts.front().rows(), rows);
            sum += std::sqrt(weight) * std::min(std::sqrt(worth) * median, 4.0);
            rows += weight;
        }
        if (sum > threshold * std::sqrt(rows)) {
            profiles_.push_back({burst_shape(span) * sum / rows / own.likeness(), own.likeness()});
        }
    }
}

void Dependence::follow_lags(const numerics::Cloud& points) {
    const Index rows = points.rows();
    const Series series = series_of(points);
    const double noise = 1 / std::sqrt(rows);
    const double likeness = static_cast<double>(series.cols()) / product_deviation(series);
    const ArrayXd first = autocorrelations(series, 1);
    // A rare value that comes twice in a row by chance would give its column a correlation of its own.
    const ArrayXd own_noise =
        noise * (series.square().square().colwise().mean().transpose().cast<double>() / 3).sqrt().max(1);
    Index worst = 0;
    // Independent rows pass one of these thresholds about once in a hundred times.
    const double alone = (first / own_noise).maxCoeff(&worst) - std::sqrt(2 * std::log(series.cols()) + 10);
    const double together = first.mean() * likeness / noise - 2.5;
    significance_ = 2.5 + std::max(together, alone);
    if (together > 0) {
        profiles_.push_back({mean_correlations(series, noise / likeness), likeness});
    }
    if (alone > 0) {
        profiles_.push_back({mean_correlations(series.col(worst), noise), 1});
    }
    // Of 31 lags of independent rows, one passes this less than once in a thousand times.
    const double margin = 4 * noise / likeness;
    if (const Index stride = likeliest_stride(series, margin); stride > 1) {
        const Series own = without_source_means(series, stride);
        // A smooth cycle is high at the lags beside its period too, and has shown at the first lag.
        const double beside =
            std::max(mean_autocorrelation(own, stride - 1), mean_autocorrelation(own, stride + 1));
        if (const double seen = mean_autocorrelation(own, stride); seen > std::max(margin, 2 * beside)) {
            significance_ = std::max(significance_, seen * likeness / noise);
            profiles_.push_back({mean_correlations(own, noise / likeness, stride), likeness});
        }
    }
}

Index Dependence::reach() const {
    Index reach = 0;
    for (const Profile& profile : profiles_) {
        reach = std::max(reach, profile.correlation.size());
    }
    return reach;
}

Dependence Dependence::if_throughout(const numerics::Cloud& points, Index spared_parts) {
    Index dependent = 0;
    for (Index part = 0; part < sample_parts && part - dependent <= spared_parts; ++part) {
        dependent += Dependence(part_of(points, part)).reach() > 0 ? 1 : 0;
    }
    return dependent >= sample_parts - spared_parts ? Dependence(points) : Dependence();
}

double Dependence::bias(Index length, Index gap) const {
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

std::vector<std::size_t> Blocks::rows_of(Index rows) const {
    const Index count = rows / period;
    std::vector<std::size_t> used;
    used.reserve(count * length);
    for (Index block = 0; block < count; ++block) {
        for (Index row = 0; row < length; ++row) {
            used.push_back(block * rows / count + row);
        }
    }
    return used;
}

bool Blocks::allow_level(Index first_rows, Index second_rows, double level) const {
    const Index chosen = std::min<Index>(std::min(first_rows, second_rows) / period, 40);
    return log_binomial(first_rows / period + second_rows / period, chosen) >= std::log(10 / level);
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
        if (dependence.bias(length, 0) <= tolerated_bias && (length == 1 || has_labellings(length))) {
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
            if (dependence.bias(period - gap, gap) <= tolerated_bias) {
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

std::optional<Blocks> independent_rows(const Dependence& dependence, Index rows) {
    // The correlation at one far lag is poorly known, and a slightly wider spacing lowers it much.
    for (Index period = 1; 2 * period <= rows; ++period) {
        if (dependence.bias(1, period - 1) <= tolerated_bias / 4) {
            return Blocks{1, period};
        }
    }
    return std::nullopt;
}

void refuse_dependence(const Dependence& dependence, Index rows, const std::string& shortage) {
    throw numerics::InputError(
        fmt::format("{}: rows up to {} apart are alike, in a reference of {}. Give more rows, or leave out a "
                    "column that only counts or trends with --ignore. If the rows are independent and only "
                    "sorted, as by class, add --independent",
                    shortage, (dependence.reach() + 1) / 2, rows));
}

} // namespace scalelaw::shift
