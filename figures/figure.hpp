#pragma once

#include "figures/drawing/table.hpp"
#include "proofs_check/framework/settings.hpp"

#include <string_view>

namespace scalelaw::theory {
struct Family;
}

namespace scalelaw::figures {

struct Inputs {
    proofs_check::Settings settings{};      ///< The seed, replicates and embeddings, as for the claims.
    const theory::Family* family = nullptr; ///< A user's own, to be drawn beside the built-in ones.
};

/// What a figure does with a user's data.
enum class Takes { nothing, optional_family, embeddings };

struct Figure {
    std::string name;
    std::string caption;
    std::vector<std::string>
        claims; ///< Ids of those that it illustrates; the first is its place in a report.
    Table (*compute)(const Inputs&);
    std::string_view script; ///< What follows plots/style.gp.
    Takes takes = Takes::nothing;
};

} // namespace scalelaw::figures
