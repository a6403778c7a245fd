#include "queries/files/corpus_file.hpp"

#include "numerics/arrays/reader.hpp"
#include "numerics/core/errors.hpp"
#include "queries/files/labels.hpp"

#include <fmt/format.h>

namespace scalelaw::queries {

experiments::Corpus read_corpus(const std::filesystem::path& embeddings,
                                const std::filesystem::path& labels) {
    const numerics::Cloud points = numerics::read_cloud(embeddings);
    const std::vector<std::string> names = read_labels(labels, points.rows());
    try {
        return {embeddings.stem().string(), points, names};
    } catch (const numerics::InputError& error) {
        throw numerics::InputError(
            fmt::format("{} with {}: {}", embeddings.string(), labels.string(), error.what()));
    }
}

} // namespace scalelaw::queries
