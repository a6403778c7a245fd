#pragma once

#include "experiments/embeddings/experiment.hpp"
#include "proofs_check/framework/replication.hpp"

// How the claims of section 6 read an AUC.

namespace scalelaw::proofs_check {

/// With its bootstrap interval, and what it reads on average at the paper's number of windows.
Measured measured_auc(std::string name, const experiments::DetectorScores& scores,
                      experiments::Detector detector);

/// The AUC is at least 0.9.
Conclusion catches(std::string name, const experiments::DetectorScores& scores,
                   experiments::Detector detector);

/// The AUC is at most 0.75. With the paper's 14 to 20 windows a side, chance itself reads up to that.
Conclusion misses(std::string name, const experiments::DetectorScores& scores,
                  experiments::Detector detector);

} // namespace scalelaw::proofs_check
