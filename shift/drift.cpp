#include "shift/drift.hpp"

#include "shift/dependence.hpp"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>
#include <functional>
#include <random>

namespace scalelaw::shift {

namespace {
using numerics::Cloud;

/// One healthy reference in 100,000 is further off than this normal variate.
constexpr double unluckiest_reference = 4.26;

/// By the Wilson-Hilferty cube of a standard normal variate.
double chi_square(double freedom, double normal) {
    const double spread = 2 / (9 * freedom);
    return freedom <= 0 ? 0 : freedom * std::pow(std::max(0.0, 1 - spread + normal * std::sqrt(spread)), 3);
}

} // namespace

Drift::Drift(const Cloud& reference, const Design& design, numerics::Seed seed)
    : scales_(reference),
      windows_(static_cast<double>(reference.rows()) / design.window_rows / design.surplus),
      contrasts_(reference.cols() + 1, windows_) {
    Cloud rows = features_of(reference);
    mean_ = rows.colwise().mean();
    rows.rowwise() -= mean_;
    Cloud means(reference.rows() / design.block_length, rows.cols());
    for (Eigen::Index block = 0; block < means.rows(); ++block) {
        means.row(block) = rows.middleRows(block * design.block_length, design.block_length).colwise().mean();
    }
    blocks_ = static_cast<double>(means.rows());
    const double per_window = static_cast<double>(design.window_rows) / design.block_length;
    // A column that never varies in the reference is the business of the windows' own test.
    deviation_ = (means.colwise().squaredNorm() / (blocks_ - 1) / per_window).cwiseSqrt();
    deviation_ = (deviation_.array() > 0).select(deviation_, HUGE_VAL);
    means.array().rowwise() /= deviation_.array() * std::sqrt(per_window);
    // A value that came c times gives its column a kurtosis of blocks/c.
    const Eigen::RowVectorXd excess_kurtosis = (means.array().square().square().colwise().mean() - 3).max(0);
    const Eigen::RowVectorXd widening = (1 + further_times / blocks_ * excess_kurtosis.array()).sqrt();
    deviation_.array() *= widening.array();
    means.array().rowwise() /= widening.array();

    const double worth = blocks_ / design.surplus;
    double fresh = worth / (worth - 3); // New rows spread more than those that the scales were fitted to.
    if (worth >= 20 * static_cast<double>(means.cols())) {
        constexpr double ridge = 1e-3;
        Eigen::MatrixXd covariance = means.transpose() * means / (blocks_ - 1);
        covariance.diagonal().setConstant(1 + ridge);
        whitening_ = covariance.llt().matrixU().solve(Eigen::MatrixXd::Identity(means.cols(), means.cols()));
        means = (means * whitening_).eval();
        fresh = (worth - 1) / (worth - static_cast<double>(means.cols()) - 2);
    }
    // Products of different blocks give the trace of the squared covariance without the bias of its estimate.
    const Cloud some = means.topRows(std::min<Eigen::Index>(means.rows(), 1000));
    Eigen::MatrixXd products = some * some.transpose();
    products.diagonal().setZero();
    const double trace = means.squaredNorm() / (blocks_ - 1);
    double square_trace = products.squaredNorm() / static_cast<double>(some.rows() * (some.rows() - 1));
    if (design.block_length == 1) {
        // A window's mean keeps a share of the rows' excess kurtosis, which is large where values are rare.
        const double size_variance = (means.rowwise().squaredNorm().array() - trace).square().mean();
        square_trace += std::max(0.0, size_variance / 2 - square_trace) / per_window;
    }
    freedom_ = trace > 0 && square_trace > 0
                   ? std::clamp(trace * trace / square_trace, 1.0, static_cast<double>(means.cols()))
                   : 1;
    if (design.block_length > 1) {
        // Scales from few blocks give each error Student's tails, and neighbouring blocks are still a little
        // alike.
        freedom_ = std::max(1.0, freedom_ * (blocks_ - 5) / (blocks_ - 2));
        fresh *= 1 + tolerated_bias * std::sqrt(2 / freedom_);
    }
    unit_ = trace > 0 ? std::abs(fresh) * trace / freedom_ : 1;
    threshold_ = find_threshold(design.alarm_rate, seed);
}

Cloud Drift::features_of(const Cloud& points) const {
    Cloud features(points.rows(), points.cols() + 1);
    features.leftCols(points.cols()) =
        scales_.standardised(points).cwiseMin(most_spreads).cwiseMax(-most_spreads);
    features.col(points.cols()) = features.leftCols(points.cols()).rowwise().norm();
    return features;
}

double Drift::squared_size(const Eigen::RowVectorXd& error) const {
    return whitening_.size() > 0 ? (error * whitening_).squaredNorm() : error.squaredNorm();
}

// The same contrasts are run on normal errors, for many references.
double Drift::find_threshold(double alarm_rate, numerics::Seed seed) const {
    const auto run = static_cast<long>(3 / alarm_rate);
    const long references = std::clamp<long>(100'000 / run, 50, 1000);
    constexpr Eigen::Index most_followed = 16;
    const auto followed = std::min<Eigen::Index>(std::lround(freedom_), most_followed);
    numerics::RandomStream random(seed);
    const Eigen::ArrayXXd noise = random.normal_cloud(followed, 1 << 14);
    const Eigen::ArrayXXd offsets = random.normal_cloud(followed, references) / std::sqrt(windows_);
    using State = Eigen::Array<double, Eigen::Dynamic, 1, 0, most_followed>;
    const auto size = [](const State& error) { return error.square().sum(); };
    const double explained = chi_square(static_cast<double>(followed), unluckiest_reference);
    // The cube root of a χ² variable is nearly normal, which carries a threshold from one freedom to another.
    const auto excess_rate = [&](double normal) {
        const double threshold = chi_square(static_cast<double>(followed), normal);
        long alarms = 0;
        std::minstd_rand picks(static_cast<std::uint32_t>(seed.value()));
        for (long reference = 0; reference < references; ++reference) {
            MovingContrasts<State> contrasts(followed, windows_);
            for (long window = 0; window < run; ++window) {
                contrasts.add(noise.col(static_cast<Eigen::Index>(picks() % noise.cols())) +
                              offsets.col(reference));
                if (contrasts.largest(size) > threshold) {
                    ++alarms;
                    contrasts.restart(size, explained);
                }
            }
        }
        return static_cast<double>(alarms) / static_cast<double>(references * run) - alarm_rate;
    };
    double low = -2;
    double high = 6;
    while (high - low > 0.04) {
        (excess_rate((low + high) / 2) > 0 ? low : high) = (low + high) / 2;
    }
    return unit_ * chi_square(freedom_, (low + high) / 2);
}

// A short reference can hide some of its dependence, or misjudge its blocks' variance.
void Drift::learn_from_step() {
    constexpr double reference_weight = 15; // In steps.
    constexpr double longest_memory = 200;
    constexpr double largest_ratio = 4; // A step beyond this is a jump, not noise.
    const double ratio = squared_size(last_errors_[1] - last_errors_[0]) / (2 * unit_ * freedom_);
    variance_ratio_ += (std::min(ratio, largest_ratio) - variance_ratio_) /
                       std::min(reference_weight + ++steps_, longest_memory);
    last_errors_.erase(last_errors_.begin());
}

/// What the threshold is multiplied by. The margin is about the noise in the ratio.
double Drift::doubt() const {
    constexpr double margin = 0.05;
    return std::max(1.0, variance_ratio_ - margin);
}

double Drift::update(const Cloud& window) {
    // A step counts only once both its windows have passed without an alarm.
    if (last_errors_.size() == 2) {
        learn_from_step();
    }
    contrasts_.add(
        last_errors_.emplace_back((features_of(window).colwise().mean() - mean_).cwiseQuotient(deviation_)));
    return contrasts_.largest(std::bind_front(&Drift::squared_size, this)) / (doubt() * threshold_);
}

void Drift::restart() {
    contrasts_.restart(std::bind_front(&Drift::squared_size, this),
                       doubt() * unit_ * chi_square(freedom_, unluckiest_reference));
    last_errors_.clear();
}

std::vector<std::size_t> Drift::moved_columns() const {
    const Eigen::Index count = mean_.size() - 1;
    Eigen::ArrayXd squares = Eigen::ArrayXd::Zero(count);
    for (std::size_t k = 0; k < decltype(contrasts_)::forgetting.size(); ++k) {
        squares = squares.max(contrasts_.contrast(k).head(count).transpose().array().square());
    }
    std::vector<std::size_t> columns;
    for (Eigen::Index column = 0; column < count; ++column) {
        if (squares(column) > 2 * std::log(10.0 * static_cast<double>(count))) {
            columns.push_back(column);
        }
    }
    std::ranges::stable_sort(columns, {},
                             [&](std::size_t column) { return -squares(static_cast<Eigen::Index>(column)); });
    return columns;
}

} // namespace scalelaw::shift
