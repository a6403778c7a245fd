#include "proofs_check/claims/detection_auc.hpp"

#include <fmt/format.h>

namespace scalelaw::proofs_check {

Measured measured_auc(std::string name, const experiments::DetectorScores& scores,
                      experiments::Detector detector) {
    const numerics::Seed seed = numerics::Seed(0)["resamples"];
    const experiments::AucEstimate auc = scores.auc_estimate(detector, seed);
    const double small = experiments::small_sample_auc(
        scores.healthy.at(detector), scores.attacked.at(detector), experiments::paper_windows, seed);
    return {std::move(name), auc.value,
            fmt::format("[{:.2f}, {:.2f}] ({:.2f} with {} windows)", auc.interval.low, auc.interval.high,
                        small, experiments::paper_windows)};
}

Conclusion catches(std::string name, const experiments::DetectorScores& scores,
                   experiments::Detector detector) {
    return at_least(0.9, fmt::format("{} catches it, by AUC", name_of(detector)),
                    measured_auc(std::move(name), scores, detector));
}

Conclusion misses(std::string name, const experiments::DetectorScores& scores,
                  experiments::Detector detector) {
    return at_most(0.75, fmt::format("{} misses it, by AUC", name_of(detector)),
                   measured_auc(std::move(name), scores, detector));
}

} // namespace scalelaw::proofs_check
