#pragma once

#include "shift/features.hpp"

#include <vector>

// What the order of a file's rows shows. Evidence is in standard deviations of what independent rows give.

namespace scalelaw::shift {

/// The correlation of each feature between one row and the next.
struct Neighbours {
    Eigen::ArrayXd correlation;
    Eigen::ArrayXd noise;
    double noise_of_mean = 1;

    /// The evidence of all features together.
    double together() const { return correlation.mean() / noise_of_mean; }

    Eigen::Index strongest_feature() const;

    /// The evidence of that feature, less an allowance for having chosen it.
    double alone() const;

    double evidence() const { return std::max(together(), alone()); }

    /// By how much these correlations exceed those of another file.
    Neighbours beyond(const Neighbours& other) const;
};

/// The features that the test sums, in the order of the rows.
struct Record {
    Record() = default;

    /// `numbers` gives each row's stretch, where there is more than one.
    explicit Record(const numerics::Cloud& points, std::vector<std::size_t> numbers = {});

    Eigen::Index rows() const { return features.rows(); }
    Record select(const std::vector<std::size_t>& chosen) const;

    Features features;
    std::vector<std::size_t> stretches; ///< A move from one stretch to the next is not counted as dependence.
};

/// A record's features and each row's size, with variance 1, and with mean 0 in each stretch.
class Series {
public:
    explicit Series(const Record& record);

    Eigen::Index rows() const { return values_.rows(); }

    /// Turns a mean correlation into the mean product of two rows, over its deviation for unrelated rows.
    double likeness() const { return likeness_; }

    /// The mean over the features, and its deviation for independent rows.
    double correlation(Eigen::Index lag) const;
    double noise() const;

    Neighbours neighbours() const;

    /// The correlations at the lags 1, 2, ..., while they stand out from the noise. Then they are taken to go
    /// on fading as they have, for as long again. Only lags that are multiples of `stride` have any.
    Eigen::ArrayXd correlations(Eigen::Index stride = 1) const;

    /// Where sources take turns, a row is most like the one so many rows before it. 1 if no lag stands out.
    Eigen::Index likeliest_stride() const;

    /// The evidence of several lags together, weighted as by bursts of `span` rows.
    double burst_evidence(Eigen::Index span) const;

    /// For each `span` rows in a row, the sum of the products of their pairs.
    std::vector<double> products_within(Eigen::Index span) const;

    Series feature(Eigen::Index index) const { return {values_.col(index), 1}; }
    Series without_source_means(Eigen::Index stride) const;

    /// The first rows, with less weight on the sizes, in which a burst shows less than in the values.
    Series for_bursts() const;

private:
    using Values = Eigen::Array<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

    Series(Values values, double likeness) : values_(std::move(values)), likeness_(likeness) {}

    Values values_;
    double likeness_;
};

/// Independent rows pass this evidence about once in a hundred times, together or alone.
inline constexpr double clear_evidence = 2.5;

/// Of 31 lags of independent rows, one passes this evidence less than once in a thousand times.
inline constexpr double stride_evidence = 4;

/// Lags grow by a quarter, and each stands for those up to the next.
inline Eigen::Index next_lag(Eigen::Index lag) {
    return lag + 1 + lag / 4;
}

/// The correlations at the lags 1, 2, ... of rows that come in bursts of `span`, up to a factor.
Eigen::ArrayXd burst_shape(Eigen::Index span);

} // namespace scalelaw::shift
