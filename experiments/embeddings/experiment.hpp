#pragma once

#include "experiments/embeddings/attacks.hpp"
#include "experiments/embeddings/corpus.hpp"
#include "experiments/embeddings/detectors.hpp"

#include <map>

// The experiments of section 6: detectors fitted to twelve healthy windows, and run on others.

namespace scalelaw::experiments {

/// The windows on each side of the paper's AUCs.
inline constexpr std::size_t paper_windows = 20;

/// Each detector's scores, window by window.
using Scores = std::map<Detector, std::vector<double>>;

struct DetectorScores {
    Scores healthy;
    Scores attacked;

    /// Two-sided.
    double auc(Detector detector) const;
    AucEstimate auc_estimate(Detector detector, numerics::Seed seed) const;
    double recall(Detector detector, double false_positive_rate) const;
    Delay delay(Detector detector, double run_length, std::size_t horizon) const;
};

struct WindowCounts {
    std::size_t healthy;
    std::size_t attacked;
};

/// All windows are drawn independently from the corpus, which should be reduced already.
DetectorScores score_attack(const Corpus& corpus, Attack attack, const std::vector<Detector>& detectors,
                            WindowCounts counts, numerics::Seed seed);

/// How far an attacked window ends from the one it was made of; medians over some windows.
struct AttackResiduals {
    double covariance;   ///< ‖ΔΣ‖ in the Frobenius norm, in squared medians.
    double kurtosis;     ///< |Δb|.
    double displacement; ///< The median distance of a point to the nearest original one, in medians.
};

AttackResiduals attack_residuals(const Corpus& corpus, Attack attack, std::size_t windows,
                                 numerics::Seed seed);

/// Section 6.3: each detector's AUC in each replicate of the whole experiment, at the paper's size. Healthy
/// windows are of the unit circle and changed ones of the disk of radius √2, both with normal noise 0.02.
Scores circle_and_disk_aucs(const std::vector<Detector>& detectors, std::size_t replicates,
                            numerics::Seed seed);

/// For each of some windows, the p-value of its H1 among Gaussian clouds with its size and covariance.
struct NullPValues {
    std::vector<double> total_persistence;
    std::vector<double> longest_bar;
};

NullPValues gaussian_null_test(const Corpus& corpus, std::size_t windows, std::size_t null_clouds,
                               numerics::Seed seed);

/// The chance that as many or more p-values would be below a half, were each so with probability a half.
double sign_test(const std::vector<double>& p_values);

/// The fewest principal axes that carry this share of the variance.
Eigen::Index axes_for_variance(const Corpus& corpus, double share);

} // namespace scalelaw::experiments
