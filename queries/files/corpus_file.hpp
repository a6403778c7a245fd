#pragma once

#include "experiments/embeddings/corpus.hpp"

#include <filesystem>

namespace scalelaw::queries {

/// Reads a data file and its labels (see labels.hpp).
experiments::Corpus read_corpus(const std::filesystem::path& embeddings, const std::filesystem::path& labels);

} // namespace scalelaw::queries
