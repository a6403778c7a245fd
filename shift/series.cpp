#include "shift/series.hpp"

#include "numerics/random/stream.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace scalelaw::shift {

namespace {
using Eigen::ArrayXd;
using Eigen::Index;
using FeatureRow = Eigen::Array<float, 1, Eigen::Dynamic>;

double likeness_of(const auto& values) {
    constexpr int pairs = 1000;
    numerics::RandomStream random(numerics::Seed(0));
    double sum = 0;
    for (int pair = 0; pair < pairs; ++pair) {
        const auto first = static_cast<Index>(random.index(values.rows()));
        const auto step = static_cast<Index>(1 + random.index(values.rows() - 1));
        sum += std::pow((values.row(first) * values.row((first + step) % values.rows())).sum(), 2);
    }
    return static_cast<double>(values.cols()) / (std::sqrt(sum / pairs) + 1e-30);
}

} // namespace

Index Neighbours::strongest_feature() const {
    Index strongest = 0;
    (correlation / noise).maxCoeff(&strongest);
    return strongest;
}

// The allowance makes clear evidence as rare here as it is for the features together.
double Neighbours::alone() const {
    return (correlation / noise).maxCoeff() - std::sqrt(2 * std::log(correlation.size()) + 10) +
           clear_evidence;
}

Neighbours Neighbours::beyond(const Neighbours& other) const {
    return {correlation - other.correlation, (noise.square() + other.noise.square()).sqrt(),
            std::hypot(noise_of_mean, other.noise_of_mean)};
}

Record::Record(const numerics::Cloud& points, std::vector<std::size_t> numbers)
    : features(points.rows() > 0 ? column_features(points, ColumnScales(points)) : Features()),
      stretches(std::move(numbers)) {
    stretches.resize(points.rows());
}

Record Record::select(const std::vector<std::size_t>& chosen) const {
    Record selected;
    selected.features = features(chosen, Eigen::indexing::all);
    selected.stretches.assign_range(
        std::views::transform(chosen, [&](std::size_t row) { return stretches[row]; }));
    return selected;
}

Series::Series(const Record& record) : values_(record.rows(), record.features.cols() + 1) {
    const Features& features = record.features;
    values_ << features.cast<float>().array(),
        features.rightCols(features.cols() / 2).cast<float>().rowwise().sum().array();
    for (const auto stretch : std::views::chunk_by(record.stretches, std::equal_to())) {
        auto own = values_.middleRows(stretch.begin() - record.stretches.begin(), std::ssize(stretch));
        own.rowwise() -= own.colwise().mean().eval();
    }
    const FeatureRow variance = values_.square().colwise().mean();
    values_.rowwise() *= (variance > 1e-6F).select(variance.rsqrt(), 0.0F).eval();
    likeness_ = likeness_of(values_);
}

double Series::correlation(Index lag) const {
    const Index count = (rows() - lag) * values_.cols();
    return Eigen::VectorXf::Map(values_.data(), count).dot(Eigen::VectorXf::Map(&values_(lag, 0), count)) /
           static_cast<double>(count);
}

double Series::noise() const {
    return 1 / (std::sqrt(rows()) * likeness_);
}

Neighbours Series::neighbours() const {
    FeatureRow products = FeatureRow::Zero(values_.cols());
    FeatureRow fourth_powers = values_.row(0).square().square();
    for (Index row = 1; row < rows(); ++row) {
        products += values_.row(row) * values_.row(row - 1);
        fourth_powers += values_.row(row).square().square();
    }
    const auto count = static_cast<double>(rows());
    const ArrayXd kurtosis = fourth_powers.transpose().cast<double>() / count;
    // Taking out the mean has lowered the sum of products by 1, in each feature that varies. A rare value
    // that comes twice in a row by chance would give its feature a correlation of its own.
    return {(products.transpose().cast<double>() + (kurtosis > 0).cast<double>()) / (count - 1),
            (kurtosis.max(3) / (3 * count)).sqrt(), noise()};
}

ArrayXd Series::correlations(Index stride) const {
    ArrayXd profile = ArrayXd::Zero(2 * rows());
    Index known = 0;
    for (Index lag = 1; 2 * lag * stride < rows(); lag = next_lag(lag)) {
        const double seen = correlation(lag * stride);
        // Bartlett's formula: dependence also widens the noise in its own estimate.
        if (lag > 1 && seen < noise() * std::sqrt(1 + 2 * profile.head(known).square().sum())) {
            break;
        }
        // Taking out the file's own mean has lowered every correlation by the variance of that mean.
        profile.segment(known, next_lag(lag) - lag) =
            seen + (1 - seen) * (1 + 2 * profile.head(known).sum()) / rows();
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

Index Series::likeliest_stride() const {
    constexpr Index most_sources = 32;
    Index stride = 1;
    double highest = std::max(0.0, correlation(1)) + stride_evidence * noise();
    for (Index lag = 2; lag <= std::min(most_sources, rows() / 10); ++lag) {
        if (const double seen = correlation(lag); seen > highest) {
            stride = lag;
            highest = seen;
        }
    }
    return stride;
}

double Series::burst_evidence(Index span) const {
    const ArrayXd shape = burst_shape(span);
    const double lowered_by_mean = correlation(0) / static_cast<double>(rows() - 1);
    double sum = 0;
    for (Index lag = 1; lag < span; ++lag) {
        sum += shape(lag - 1) * (correlation(lag) + lowered_by_mean) * std::sqrt(rows() - lag);
    }
    return sum * likeness_;
}

std::vector<double> Series::products_within(Index span) const {
    std::vector<double> products;
    for (Index first = 0; first + span <= rows(); ++first) {
        const auto stretch = values_.middleRows(first, span);
        products.push_back(stretch.colwise().sum().square().sum() - stretch.square().sum());
    }
    return products;
}

Series Series::without_source_means(Index stride) const {
    Values values = values_;
    for (Index source = 0; source < stride; ++source) {
        Eigen::Map<Values, 0, Eigen::OuterStride<>> own(
            &values(source, 0), (rows() - source + stride - 1) / stride, values.cols(),
            Eigen::OuterStride<>(stride * values.cols()));
        own.rowwise() -= own.colwise().mean().eval();
    }
    return {std::move(values), likeness_};
}

Series Series::for_bursts() const {
    // What so many rows do not show is too faint to need blocks.
    Values values = values_.topRows(std::min<Index>(rows(), 10'000));
    values.rowwise() -= values.colwise().mean().eval();
    values.rightCols(values.cols() / 2 + 1) *= 0.6F;
    values /= std::sqrt(values.square().mean()) + 1e-15F;
    const double likeness = likeness_of(values);
    return {std::move(values), likeness};
}

ArrayXd burst_shape(Index span) {
    return ArrayXd::LinSpaced(span - 1, static_cast<double>(span - 1), 1).matrix().normalized();
}

} // namespace scalelaw::shift
