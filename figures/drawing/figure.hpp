#pragma once

#include "figures/drawing/table.hpp"
#include "proofs_check/framework/settings.hpp"
#include "theory/families/family.hpp"

#include <optional>
#include <string_view>

namespace scalelaw::figures {

struct Inputs {
    proofs_check::Settings settings{};      ///< The seed, replicates and embeddings, as for the claims.
    std::optional<theory::Family> family{}; ///< A user's own, to be drawn beside the built-in ones.
    std::optional<Rational> scale{};        ///< In place of a figure's own, if it has one.
    std::optional<Rational> mass{};
};

/// What a figure does with a user's data.
enum class Takes { nothing, optional_family, embeddings };

struct Figure {
    std::string name;
    std::string caption;
    std::vector<std::string>
        claims; ///< Ids of those that it illustrates; the first is its place in a report.
    Table (*compute)(const Inputs&);
    std::string_view script; ///< What follows style.gp.
    Takes takes = Takes::nothing;
    bool has_scale = false;
    bool has_mass = false;
};

} // namespace scalelaw::figures
