#pragma once

#include <cstdint>
#include <memory>
#include <vector>

namespace scalelaw::experiments {
class Corpus;
}

namespace scalelaw::proofs_check {

struct Settings {
    int digits = 20; ///< Significant digits shown; claims run with guard digits on top.
    std::uint64_t seed = 1;
    int replicates = 32; ///< The least number for a sampled claim; cheap ones take more.
    std::vector<std::shared_ptr<const experiments::Corpus>> corpora{}; ///< For the claims on embeddings.
};

} // namespace scalelaw::proofs_check
