#pragma once

#include "experiments/embeddings/corpus.hpp"

#include <array>
#include <optional>
#include <vector>

// Section 6.5: which bandwidth of MMD sees a blob best. Lengths are in units of the corpus's median distance.

namespace scalelaw::experiments {

struct Blob {
    double scale;
    double mass;
};

/// Whether windows may repeat rows of the reference, as they do in the paper, or are drawn from the others.
enum class Overlap { shared_rows, fresh_rows };

/// 24 bandwidths, geometric from 0.02 to 1.5.
std::vector<double> swept_bandwidths();

struct BandwidthCurve {
    std::vector<double> bandwidths;
    std::vector<double> auc; ///< Two-sided, of MMD, between healthy windows and those with a blob.

    /// Where the AUC is greatest; the first such place.
    std::size_t best() const;
    double best_bandwidth() const { return bandwidths[best()]; }
};

BandwidthCurve bandwidth_curve(Corpus corpus, Blob blob, const std::vector<double>& bandwidths,
                               std::size_t windows, Overlap overlap, numerics::Seed seed);

/// The mean of the curves of 10 references, each with 100 windows a side, at the swept bandwidths.
BandwidthCurve mean_bandwidth_curve(const Corpus& corpus, Blob blob, numerics::Seed seed,
                                    Overlap overlap = Overlap::shared_rows);

/// The paper's measurement, repeated: on 14 windows a side, the curve of the first mass of 0.05, 0.035,
/// 0.025, 0.018 and 0.012 whose best AUC is interior and from 0.85 to 0.995. A repetition with none is left
/// out.
std::vector<BandwidthCurve> identified_curves(const Corpus& corpus, double scale, std::size_t repetitions,
                                              Overlap overlap, numerics::Seed seed);

/// σ* at 0.86, 0.41 and 0.28 of the median distance δ to a nearest neighbour, and two models of it.
struct FloorFit {
    std::array<double, 3> ratios; ///< σ*/ε; not a number where no curve is identified.
    double slope;                 ///< The least-squares c of σ* = cε.
    double proportional_error;    ///< Its rms error.
    double floor_error;           ///< That of σ* = max(cε, δ).
};

FloorFit fit_resolution_floor(const Corpus& corpus, numerics::Seed seed);

/// The paper's scale estimate: of 30 radii, geometric from 0.05 to 1, that at which 14 windows with a blob
/// have the greatest relative excess of neighbours over 14 healthy ones.
double neighbour_excess_scale(const Corpus& corpus, Blob blob, numerics::Seed seed);

/// The scale that `compare` reports for one window with a blob against a fresh one, if it finds a shift.
std::optional<double> compared_scale(Corpus corpus, Blob blob, numerics::Seed seed);

} // namespace scalelaw::experiments
