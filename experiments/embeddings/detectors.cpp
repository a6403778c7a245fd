#include "experiments/embeddings/detectors.hpp"

#include "experiments/embeddings/attacks.hpp"
#include "numerics/persistence/rips.hpp"
#include "numerics/persistence/summaries.hpp"
#include "numerics/statistics/distances.hpp"
#include "numerics/statistics/moments.hpp"
#include "numerics/statistics/summary.hpp"

#include <algorithm>
#include <optional>
#include <ranges>
#include <stdexcept>

namespace scalelaw::experiments {
namespace {

using numerics::Cloud;
using numerics::Diagram;
using numerics::rips_loops;

struct DetectorTraits {
    std::string_view name;
    Tail tail;
};

/// In the order of the enumeration.
constexpr std::array<DetectorTraits, 15> detector_traits = {{
    {"covariance drift", Tail::upper},
    {"mean squared radius", Tail::both},
    {"mean radius", Tail::both},
    {"k-NN", Tail::both},
    {"kurtosis", Tail::both},
    {"KS-radial", Tail::upper},
    {"energy", Tail::upper},
    {"MMD at the median", Tail::upper},
    {"MMD at median/4", Tail::upper},
    {"landscape", Tail::upper},
    {"total persistence", Tail::both},
    {"entropy", Tail::both},
    {"bottleneck", Tail::upper},
    {"DTM landscape", Tail::upper},
    {"DTM total persistence", Tail::both},
}};

std::vector<double> distances_within(const std::vector<Cloud>& windows) {
    std::vector<double> all;
    for (const Cloud& window : windows) {
        const std::vector<double> distances = numerics::pairwise_distances(window);
        all.insert(all.end(), distances.begin(), distances.end());
    }
    return all;
}

Cloud stacked(const std::vector<Cloud>& windows) {
    Cloud all(0, windows.at(0).cols());
    for (const Cloud& window : windows) {
        all.conservativeResize(all.rows() + window.rows(), Eigen::NoChange);
        all.bottomRows(window.rows()) = window;
    }
    return all;
}

Eigen::ArrayXd mean_landscape(const std::vector<Cloud>& windows, Diagram (*loops)(const Cloud&),
                              const Eigen::ArrayXd& grid) {
    Eigen::ArrayXd sum = Eigen::ArrayXd::Zero(grid.size());
    for (const Cloud& window : windows) {
        sum += numerics::first_landscape(loops(window), grid);
    }
    return sum / static_cast<double>(windows.size());
}

/// Both ascending. The greatest gap lies at or just before a value of the first.
double kolmogorov_distance(const std::vector<double>& first, const std::vector<double>& second) {
    const auto share = [](const std::vector<double>& values, auto place) {
        return static_cast<double>(place - values.begin()) / static_cast<double>(values.size());
    };
    double gap = 0;
    for (const double value : first) {
        const auto [first_before, first_after] = std::equal_range(first.begin(), first.end(), value);
        const auto [second_before, second_after] = std::equal_range(second.begin(), second.end(), value);
        gap = std::max({gap, std::abs(share(first, first_before) - share(second, second_before)),
                        std::abs(share(first, first_after) - share(second, second_after))});
    }
    return gap;
}

} // namespace

std::vector<Detector> all_detectors() {
    std::vector<Detector> detectors(detector_traits.size());
    for (std::size_t index = 0; index < detectors.size(); ++index) {
        detectors[index] = static_cast<Detector>(index);
    }
    return detectors;
}

std::string_view name_of(Detector detector) {
    return detector_traits.at(static_cast<std::size_t>(detector)).name;
}

Tail tail_of(Detector detector) {
    return detector_traits.at(static_cast<std::size_t>(detector)).tail;
}

/// A window, with its diagrams computed at most once.
class Battery::WindowFeatures {
public:
    explicit WindowFeatures(const Cloud& points) : points_(&points) {}

    const Cloud& points() const { return *points_; }
    const Diagram& rips() { return rips_ ? *rips_ : rips_.emplace(rips_loops(*points_)); }
    const Diagram& dtm() { return dtm_ ? *dtm_ : dtm_.emplace(numerics::dtm_loops(*points_)); }

private:
    const Cloud* points_;
    std::optional<Diagram> rips_;
    std::optional<Diagram> dtm_;
};

Battery::Battery(const std::vector<Cloud>& reference, std::vector<Detector> detectors)
    : Battery(reference, std::move(detectors), distances_within(reference)) {}

Battery::Battery(const std::vector<Cloud>& reference, std::vector<Detector> detectors,
                 const std::vector<double>& distances)
    : detectors_(std::move(detectors)), median_distance_(numerics::median(distances)),
      grid_(Eigen::ArrayXd::LinSpaced(60, 0, numerics::quantile(distances, 0.95))),
      energy_(reference.front()), mmd_median_(reference.front(), {median_distance_}),
      mmd_matched_(reference.front(), {matched_bandwidth * median_distance_}) {
    const Cloud all = stacked(reference);
    mean_ = numerics::mean_point(all);
    covariance_ = numerics::covariance(all);
    whitening_ = numerics::symmetric_power(covariance_, -0.5);
    radii_ = sorted_radii(all);
    for (const Detector detector : detectors_) {
        if (detector == Detector::bottleneck) {
            diagram_ = rips_loops(reference.front());
        } else if (detector == Detector::landscape) {
            landscape_ = mean_landscape(reference, rips_loops, grid_);
        } else if (detector == Detector::dtm_landscape) {
            dtm_landscape_ = mean_landscape(reference, numerics::dtm_loops, grid_);
        }
    }
}

std::vector<double> Battery::sorted_radii(const Cloud& points) const {
    const Cloud centred = points.rowwise() - mean_;
    std::vector<double> radii(points.rows());
    Eigen::Map<Eigen::VectorXd>(radii.data(), points.rows()) =
        centred.lazyProduct(whitening_).rowwise().norm();
    std::ranges::sort(radii);
    return radii;
}

double Battery::landscape_distance(const Diagram& diagram, const Eigen::ArrayXd& reference) const {
    return (numerics::first_landscape(diagram, grid_) - reference).abs().sum() * grid_(1);
}

double Battery::score(Detector detector, WindowFeatures& window) const {
    const Cloud& points = window.points();
    const auto mean_power_of_radii = [&](double power) {
        return Eigen::Map<const Eigen::ArrayXd>(sorted_radii(points).data(), points.rows()).pow(power).mean();
    };
    switch (detector) {
    case Detector::covariance_drift:
        return (numerics::covariance(points) - covariance_).norm();
    case Detector::mahalanobis:
        return mean_power_of_radii(2);
    case Detector::mean_radius:
        return mean_power_of_radii(1);
    case Detector::neighbours:
        return numerics::neighbour_distances(points, 5).col(4).mean();
    case Detector::kurtosis:
        return numerics::mardia_kurtosis(points);
    case Detector::ks_radial:
        return kolmogorov_distance(sorted_radii(points), radii_);
    case Detector::energy:
        return energy_(points);
    case Detector::mmd_median:
        return mmd_median_(points)(0);
    case Detector::mmd_matched:
        return mmd_matched_(points)(0);
    case Detector::landscape:
        return landscape_distance(window.rips(), landscape_);
    case Detector::total_persistence:
        return numerics::total_persistence(window.rips());
    case Detector::entropy:
        return numerics::persistence_entropy(window.rips());
    case Detector::bottleneck:
        return numerics::bottleneck_distance(window.rips(), diagram_);
    case Detector::dtm_landscape:
        return landscape_distance(window.dtm(), dtm_landscape_);
    case Detector::dtm_total:
        return numerics::total_persistence(window.dtm());
    }
    throw std::invalid_argument("there is no such detector");
}

std::vector<double> Battery::scores(const Cloud& window) const {
    WindowFeatures features(window);
    return {std::from_range,
            std::views::transform(detectors_, [&](Detector detector) { return score(detector, features); })};
}

} // namespace scalelaw::experiments
