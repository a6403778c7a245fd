#pragma once

#include "numerics/quadrature/classical_weight.hpp"
#include "queries/arguments/arguments.hpp"
#include "queries/files/moment_file.hpp"
#include "queries/output/json.hpp"
#include "theory/shells/shells.hpp"

namespace scalelaw::queries {

struct ShellsRequest {
    Whole<"--count", 1, numerics::max_classical_nodes> count;
    Whole<"--dim", 1, theory::max_shell_dimension> dimension = 2;
    /// By default the ball, which "uniform" names too.
    std::optional<Choice<"--law", "ball", "uniform", "gaussian">> law{};
    std::optional<MomentList> moments{}; ///< In place of a law.
    Digits digits = usual_digits;

    static ShellsRequest from(const Arguments& arguments);
};

struct ShellsResult {
    int dimension = 0;
    std::vector<Rounded> nodes{}; ///< The squared radii.
    std::vector<Rounded> radii{};
    std::vector<Rounded> weights{};
    std::optional<numerics::Graded<long>> separating_degree{};
    std::optional<Rounded> mismatch{};
    std::optional<theory::MatchingProof> proof{}; ///< Up to 32 shells.
    std::optional<Rational> total_mass{};         ///< Of listed moments, if they had to be divided by it.

    /// For listed moments that look rounded: an estimate of how many digits of each node and weight are also
    /// those of the unrounded law.
    std::optional<int> surviving_digits{};
};

ShellsResult shells(const ShellsRequest& request);

Json json_of(const ShellsResult& result);

} // namespace scalelaw::queries
