#include "queries/theory/degree.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/shared_options.hpp"
#include "numerics/numbers/decimal.hpp"
#include "queries/output/terminal.hpp"

#include <fmt/ranges.h>

namespace scalelaw::cli {
namespace {

std::string witness_text(const queries::DegreeWitness& witness, const queries::DegreeRequest& request) {
    std::string text = *request.domain == "cube" && *request.dimension > 1
                           ? "\nx stands for the diagonal point (x, ..., x), and in p, x² for |x|²/d.\n"
                           : "";
    text +=
        '\n' + queries::wrapped(
                   "",
                   fmt::format(
                       "Test polynomial p(x) = ∏ (x - root)/(x₀ - root), with x₀ = {}. Away from the feature "
                       "|p| ≤ {}, so it detects any mass above {}. Its roots:",
                       numerics::exact_text(*request.place), witness.bound.text, witness.detects_above.text),
                   0);
    for (const queries::Rounded& root : witness.roots) {
        text += fmt::format("  {}\n", root.text);
    }
    std::vector<std::vector<std::string>> rows = {{"measure", "position", "weight"}};
    for (const auto* measure : {&witness.mu, &witness.nu}) {
        for (const queries::RoundedAtom& atom : *measure) {
            rows.push_back({measure == &witness.mu ? "mu" : "nu", atom.position.text, atom.weight.text});
        }
    }
    return text + fmt::format("\nTwo measures that agree through degree {}; only mu has the feature.\n{}",
                              witness.agree_through, queries::aligned_table(rows));
}

std::string degree_text(const queries::DegreeResult& result) {
    std::vector<std::vector<std::string>> rows = {
        {"paper's bound", result.paper_bound.text, "log(1/f)/(2ε)"},
        {"sharp degree", result.sharp.value().str(), "the least that always detects a point mass"}};
    if (const auto& both = result.in_ball_and_cube) {
        rows.push_back({"  in the ball", both->front().str()});
        rows.push_back({"  in the cube", both->back().str()});
    }
    if (result.gaussian_bound) {
        rows.push_back({"Gaussian bound", result.gaussian_bound->value().str(),
                        "proved enough for a Gaussian test function"});
    }
    return queries::aligned_table(rows) +
           (result.witness ? witness_text(*result.witness, result.request) : "");
}

Exit run_degree(const Arguments& arguments, std::ostream& out) {
    return print(queries::degree(queries::DegreeRequest::from(arguments)), degree_text, arguments, out);
}

} // namespace

Command degree_command() {
    return {
        "degree",
        "The degree of moments needed to detect a mass at a scale",
        "scalelaw degree --scale 0.1 --mass 1e-6 --at 0.5",
        {scale_option(),
         {"--mass", "Mass of the feature, strictly between 0 and 1", Arity::required},
         {"--dim", "Dimension, 1 to 1e9; above 1 both the ball and the cube are shown (default: 1)"},
         {"--domain", "ball or cube: the one that the sharp degree and the witness are for (default: ball)"},
         {"--at", "Place of the feature, from -1 to 1 (default: 0)"},
         {"--witness", "Print the test polynomial and the two measures, up to degree 2000", Arity::flag},
         digits_option()},
        run_degree};
}

} // namespace scalelaw::cli
