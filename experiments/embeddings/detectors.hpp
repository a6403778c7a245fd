#pragma once

#include "experiments/embeddings/operating_points.hpp"
#include "numerics/kernels/discrepancy.hpp"
#include "numerics/persistence/barcode.hpp"

#include <string_view>
#include <vector>

namespace scalelaw::experiments {

/// The detectors of section 6. Radii are Mahalanobis radii under the reference, and persistence is in H1.
enum class Detector {
    covariance_drift,  ///< Frobenius distance to the reference covariance.
    mahalanobis,       ///< Mean squared radius.
    mean_radius,       ///< Mean radius: the other reading of the paper's "Mahalanobis".
    neighbours,        ///< Mean distance to the 5th neighbour.
    kurtosis,          ///< Mardia's b.
    ks_radial,         ///< Kolmogorov-Smirnov distance to the reference's radii.
    energy,            ///< Energy distance to the first reference window.
    mmd_median,        ///< MMD² to that window, at the median distance.
    mmd_matched,       ///< The same at a quarter of it.
    landscape,         ///< L1 distance of the first landscape to the reference's mean landscape.
    total_persistence, ///< Sum of the lengths of the bars.
    entropy,           ///< Persistence entropy.
    bottleneck,        ///< Bottleneck distance to the diagram of the first reference window.
    dtm_landscape,     ///< As `landscape`, in the DTM filtration.
    dtm_total,         ///< As `total_persistence`, in the DTM filtration.
};

std::vector<Detector> all_detectors();
std::string_view name_of(Detector detector);
Tail tail_of(Detector detector);

/// Some detectors, fitted to healthy windows.
class Battery {
public:
    Battery(const std::vector<numerics::Cloud>& reference, std::vector<Detector> detectors);

    const std::vector<Detector>& detectors() const { return detectors_; }

    /// The median pairwise distance within the reference windows.
    double median_distance() const { return median_distance_; }

    /// A score for each detector, in order. Those that read one diagram share it.
    std::vector<double> scores(const numerics::Cloud& window) const;

private:
    class WindowFeatures;

    Battery(const std::vector<numerics::Cloud>& reference, std::vector<Detector> detectors,
            const std::vector<double>& distances);

    std::vector<double> sorted_radii(const numerics::Cloud& points) const;
    double score(Detector detector, WindowFeatures& window) const;
    double landscape_distance(const numerics::Diagram& diagram, const Eigen::ArrayXd& reference) const;

    std::vector<Detector> detectors_;
    double median_distance_;
    Eigen::ArrayXd grid_;
    numerics::EnergyDistance energy_;
    numerics::SquaredMmd mmd_median_;
    numerics::SquaredMmd mmd_matched_;
    Eigen::RowVectorXd mean_;
    Eigen::MatrixXd covariance_;
    Eigen::MatrixXd whitening_;
    std::vector<double> radii_;
    numerics::Diagram diagram_;
    Eigen::ArrayXd landscape_;
    Eigen::ArrayXd dtm_landscape_;
};

} // namespace scalelaw::experiments
