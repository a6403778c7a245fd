#pragma once

#include <cstdint>

namespace scalelaw::proofs_check {

struct Settings {
    int digits = 20; ///< Significant digits shown; claims run with guard digits on top.
    std::uint64_t seed = 1;
    int replicates = 32; ///< The least number for a sampled claim; cheap ones take more.
};

} // namespace scalelaw::proofs_check
