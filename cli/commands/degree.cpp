#include "queries/theory/degree.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/shared_options.hpp"
#include "numerics/numbers/decimal.hpp"
#include "queries/output/terminal.hpp"

#include "numerics/core/errors.hpp"
#include <fmt/ranges.h>

namespace scalelaw::cli {
namespace {

std::string witness_text(const queries::DegreeWitness& witness, const queries::DegreeRequest& request) {
    std::string text = *request.domain == "sphere"
                           ? "\nx is the cosine of the angle from the feature. Each weight is spread "
                             "evenly\nover the points at that angle.\n"
                       : *request.domain == "cube" && *request.dimension > 1
                           ? "\nx stands for the diagonal point (x, ..., x), and in p, x² for |x|²/d.\n"
                           : "";
    text += '\n' +
            queries::wrapped(
                "",
                fmt::format("Test polynomial p(x) = ∏ (x - root)/(x₀ - root), with x₀ = {}. Beyond the scale "
                            "|p| ≤ {}, so it detects any mass above {}. Its roots:",
                            *request.width == 0 && *request.domain != "sphere"
                                ? numerics::exact_text(*request.place)
                                : witness.anchor.text,
                            witness.bound.text, witness.detects_above.text),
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
    std::vector<std::vector<std::string>> rows;
    if (result.paper_bound) {
        rows.push_back({"paper's bound", result.paper_bound->text, "log(1/f)/(2ε)"});
    }
    const std::string feature = *result.request.width == 0 ? "a point mass" : "a feature of that width";
    if (result.sharp) {
        rows.push_back(
            {"sharp degree", result.sharp->value().str(), "the least that always detects " + feature});
    }
    if (result.hidden_mass) {
        rows.push_back({"hidden mass", result.hidden_mass->text, "the most that " + feature + " can hide"});
    }
    if (result.finest_scale) {
        rows.push_back({"finest scale", result.finest_scale->text, feature + " shows at any scale above it"});
    }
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

/// The keys that a row of a table has, and then a row for each result.
std::vector<std::vector<std::string>> table_of(const std::vector<queries::DegreeResult>& results,
                                               bool for_spreadsheet) {
    std::vector<std::vector<std::string>> rows(1);
    for (const queries::DegreeResult& result : results) {
        const queries::Json json = json_of(result);
        rows.front().clear();
        rows.emplace_back();
        for (const char* key : {"domain", "dim", "at", "width", "scale", "mass", "degree", "sharp",
                                "hidden_mass", "finest_scale"}) {
            if (!json.contains(key)) {
                continue;
            }
            const std::string cell = json[key].is_string() ? json[key].get<std::string>() : json[key].dump();
            // A spreadsheet would read 1/3 as a date.
            const bool is_fraction = for_spreadsheet && cell.contains('/');
            rows.front().emplace_back(key);
            rows.back().push_back(is_fraction ? numerics::decimal(Rational(cell), 17) : cell);
        }
    }
    return rows;
}

std::string degrees_text(const std::vector<queries::DegreeResult>& results) {
    return results.size() == 1 ? degree_text(results.front())
                               : queries::aligned_table(table_of(results, false));
}

std::string degrees_csv(const std::vector<queries::DegreeResult>& results) {
    std::string text;
    for (const auto& row : table_of(results, true)) {
        text += fmt::format("{}\n", fmt::join(row, ","));
    }
    return text;
}

Exit run_degree(const Arguments& arguments, std::ostream& out) {
    const auto requests = queries::DegreeRequest::each_from(arguments);
    const bool csv = arguments.text("--format") == "csv";
    if (arguments.has("--witness") && !wants_json(arguments) && (csv || requests.size() > 1)) {
        throw numerics::InputError("a table has no room for --witness; use --format json");
    }
    return print(queries::degree(requests), csv ? degrees_csv : degrees_text, arguments, out);
}

} // namespace

Command degree_command() {
    return {
        "degree",
        "From two of scale, mass and degree of moments, find the third",
        "scalelaw degree --mass 1e-4 --degree 10,20,50 --domain sphere",
        {{"--scale", "Scale of the feature, strictly between 0 and 1, or 2 on the sphere", Arity::repeated},
         {"--mass", "Mass of the feature, strictly between 0 and 1", Arity::repeated},
         {"--degree", "Degree of the moments, 0 to 1e9", Arity::repeated},
         {"--width", "How far from its place the mass may lie; below the scale (default: 0)",
          Arity::repeated},
         {"--at", "Place of the feature, from -1 to 1 (default: 0). These five may be lists, with commas",
          Arity::repeated},
         {"--domain", "ball, cube or sphere (default: ball)"},
         {"--dim", "Dimension, 1 to 1e9; above 1 both the ball and the cube are shown (default: 1)"},
         {"--witness", "Print the test polynomial and the two measures, up to degree 2000", Arity::flag},
         digits_option()},
        run_degree,
        {"text", "json", "csv"}};
}

} // namespace scalelaw::cli
