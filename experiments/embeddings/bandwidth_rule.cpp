#include "experiments/embeddings/bandwidth_rule.hpp"

#include "experiments/embeddings/attacks.hpp"
#include "numerics/kernels/discrepancy.hpp"
#include "numerics/parallel/parallel.hpp"
#include "numerics/statistics/distances.hpp"
#include "numerics/statistics/summary.hpp"
#include "shift/compare.hpp"

#include <algorithm>
#include <cmath>

namespace scalelaw::experiments {
namespace {

using numerics::Cloud;
using numerics::RandomStream;

std::vector<double> geometric_grid(double first, double last, int count) {
    std::vector<double> grid(count);
    for (int index = 0; index < count; ++index) {
        grid[index] = first * std::pow(last / first, static_cast<double>(index) / (count - 1));
    }
    return grid;
}

Cloud draw_with_blob(const Corpus& corpus, Blob blob, RandomStream& random) {
    return with_blob(corpus.draw_window(random), blob.scale * corpus.median_distance(), blob.mass, random);
}

/// Adds the pairs of the window that are closer than each radius.
void count_close_pairs(const Cloud& window, const std::vector<double>& radii, double unit,
                       std::vector<double>& counts) {
    const std::vector<double> distances = numerics::pairwise_distances(window);
    for (std::size_t index = 0; index < radii.size(); ++index) {
        const double radius = radii[index] * unit;
        counts[index] +=
            static_cast<double>(std::ranges::count_if(distances, [&](double r) { return r < radius; }));
    }
}

BandwidthCurve mean_of_curves(const std::vector<BandwidthCurve>& curves) {
    BandwidthCurve mean{curves.front().bandwidths, std::vector<double>(curves.front().auc.size())};
    for (const BandwidthCurve& curve : curves) {
        for (std::size_t band = 0; band < mean.auc.size(); ++band) {
            mean.auc[band] += curve.auc[band] / static_cast<double>(curves.size());
        }
    }
    return mean;
}

double neighbour_spacing(const Corpus& corpus, numerics::Seed seed) {
    constexpr int windows = 12;
    RandomStream random(seed);
    std::vector<double> spacings;
    for (int window = 0; window < windows; ++window) {
        const Cloud nearest = numerics::neighbour_distances(corpus.draw_window(random), 1);
        spacings.insert(spacings.end(), nearest.data(), nearest.data() + nearest.size());
    }
    return numerics::median(spacings) / corpus.median_distance();
}

} // namespace

std::vector<double> swept_bandwidths() {
    return geometric_grid(0.02, 1.5, 24);
}

std::size_t BandwidthCurve::best() const {
    return std::ranges::max_element(auc) - auc.begin();
}

BandwidthCurve bandwidth_curve(Corpus corpus, Blob blob, const std::vector<double>& bandwidths,
                               std::size_t windows, Overlap overlap, numerics::Seed seed) {
    std::vector<double> lengths = bandwidths;
    for (double& length : lengths) {
        length *= corpus.median_distance();
    }
    RandomStream first(seed["reference"]);
    const numerics::SquaredMmd mmd(
        overlap == Overlap::shared_rows ? corpus.draw_window(first) : corpus.withdraw_window(first), lengths);
    Eigen::ArrayXXd healthy(windows, bandwidths.size());
    Eigen::ArrayXXd changed(windows, bandwidths.size());
    numerics::parallel_for(windows, [&](std::size_t index) {
        RandomStream random(seed[index]);
        healthy.row(static_cast<Eigen::Index>(index)) = mmd(corpus.draw_window(random));
        changed.row(static_cast<Eigen::Index>(index)) = mmd(draw_with_blob(corpus, blob, random));
    });
    BandwidthCurve curve{bandwidths, {}};
    for (Eigen::Index band = 0; band < healthy.cols(); ++band) {
        curve.auc.push_back(numerics::two_sided_auc({healthy.col(band).data(), windows},
                                                    {changed.col(band).data(), windows}));
    }
    return curve;
}

BandwidthCurve mean_bandwidth_curve(const Corpus& corpus, Blob blob, numerics::Seed seed, Overlap overlap) {
    return mean_of_curves(numerics::parallel_map(10, [&](std::size_t index) {
        return bandwidth_curve(corpus, blob, swept_bandwidths(), 100, overlap, seed[index]);
    }));
}

std::vector<BandwidthCurve> identified_curves(const Corpus& corpus, double scale, std::size_t repetitions,
                                              Overlap overlap, numerics::Seed seed) {
    constexpr std::array masses{0.05, 0.035, 0.025, 0.018, 0.012};
    std::vector<BandwidthCurve> curves;
    for (std::size_t repetition = 0; repetition < repetitions; ++repetition) {
        for (std::size_t index = 0; index < masses.size(); ++index) {
            const BandwidthCurve curve = bandwidth_curve(corpus, {scale, masses[index]}, swept_bandwidths(),
                                                         14, overlap, seed[repetition][index]);
            const std::size_t best = curve.best();
            if (best > 0 && best + 1 < curve.auc.size() && curve.auc[best] >= 0.85 &&
                curve.auc[best] <= 0.995) {
                curves.push_back(curve);
                break;
            }
        }
    }
    return curves;
}

FloorFit fit_resolution_floor(const Corpus& corpus, numerics::Seed seed) {
    const double spacing = neighbour_spacing(corpus, seed["spacing"]);
    const Eigen::Array3d scales = spacing * Eigen::Array3d(0.86, 0.41, 0.28);
    Eigen::Array3d best;
    for (int index = 0; index < 3; ++index) {
        const auto curves = identified_curves(corpus, scales(index), 24, Overlap::shared_rows, seed[index]);
        best(index) = curves.empty() ? std::nan("") : mean_of_curves(curves).best_bandwidth();
    }
    const double slope = (best * scales).sum() / scales.square().sum();
    const auto error = [&](const Eigen::Array3d& model) { return std::sqrt((best - model).square().mean()); };
    const Eigen::Array3d ratios = best / scales;
    return {{ratios(0), ratios(1), ratios(2)},
            slope,
            error(slope * scales),
            error((slope * scales).max(spacing))};
}

double neighbour_excess_scale(const Corpus& corpus, Blob blob, numerics::Seed seed) {
    constexpr int windows = 14;
    const std::vector<double> radii = geometric_grid(0.05, 1, 30);
    std::vector<double> healthy(radii.size());
    std::vector<double> changed(radii.size());
    RandomStream random(seed);
    for (int window = 0; window < windows; ++window) {
        count_close_pairs(corpus.draw_window(random), radii, corpus.median_distance(), healthy);
        count_close_pairs(draw_with_blob(corpus, blob, random), radii, corpus.median_distance(), changed);
    }
    // Counting each point as its own neighbour keeps the ratio finite at radii that hold no healthy pair.
    const double selves = windows * protocol_window / 2.0;
    std::vector<double> excess(radii.size());
    for (std::size_t index = 0; index < radii.size(); ++index) {
        excess[index] = (changed[index] - healthy[index]) / (healthy[index] + selves);
    }
    return radii[std::ranges::max_element(excess) - excess.begin()];
}

std::optional<double> compared_scale(Corpus corpus, Blob blob, numerics::Seed seed) {
    RandomStream random(seed);
    const Cloud reference = corpus.withdraw_window(random);
    const auto places = shift::compare(reference, draw_with_blob(corpus, blob, random),
                                       {.seed = seed.value(), .independent = true})
                            .change.places;
    return places.empty() ? std::nullopt : std::optional(places.front().scale / corpus.median_distance());
}

} // namespace scalelaw::experiments
