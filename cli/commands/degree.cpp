#include "cli/commands/commands.hpp"
#include "cli/numbers_out.hpp"
#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/interval.hpp"
#include "numerics/numbers/precision.hpp"
#include "proofs_check/reports/terminal.hpp"
#include "theory/contrast/anywhere.hpp"
#include "theory/contrast/law.hpp"

#include <fmt/format.h>

namespace scalelaw::cli {
namespace {

using proofs_check::aligned_table;
using proofs_check::Json;

/// A root or a position may be 0 without any enclosure showing it; positions lie in a domain of size 1.
std::string position_text(const Interval& x, int digits) {
    const bool vanishes =
        numerics::contains(x, 0) && numerics::magnitude(x) < pow(Real(10), -2 * digits - 40);
    return vanishes ? "0" : numerics::decimal(x, digits);
}

Json atoms_json(const std::vector<theory::Atom>& atoms, int digits) {
    Json list = Json::array();
    for (const theory::Atom& atom : atoms) {
        list.push_back({{"position", position_text(atom.position, digits)},
                        {"weight", numerics::decimal(atom.weight, digits)}});
    }
    return list;
}

Json witness_json(const theory::Witness& witness, int digits) {
    Json roots = Json::array();
    for (const Interval& root : witness.test.roots) {
        roots.push_back(position_text(root, digits));
    }
    const Interval& bound = witness.test.bound;
    return {{"test_polynomial",
             {{"roots", roots},
              {"bound", numerics::decimal(bound, digits)},
              {"detects_above", numerics::decimal(2 * bound / (1 + bound), digits)}}},
            {"agree_through", witness.pair.degree},
            {"mu", atoms_json(witness.pair.with_feature, digits)},
            {"nu", atoms_json(witness.pair.without_feature, digits)}};
}

std::string witness_text(const Json& witness, const theory::Site& site) {
    const Json& test = witness["test_polynomial"];
    std::string text = site.cube_dimension > 1
                           ? "\nx stands for the diagonal point (x, ..., x), and in p, x² for |x|²/d.\n"
                           : "";
    text +=
        '\n' + proofs_check::wrapped(
                   "",
                   fmt::format(
                       "Test polynomial p(x) = ∏ (x - root)/(x₀ - root), with x₀ = {}. Away from the feature "
                       "|p| ≤ {}, so it detects any mass above {}. Its roots:",
                       numerics::exact_text(site.place), plain_text(test["bound"]),
                       plain_text(test["detects_above"])),
                   0);
    for (const Json& root : test["roots"]) {
        text += fmt::format("  {}\n", plain_text(root));
    }
    std::vector<std::vector<std::string>> rows = {{"measure", "position", "weight"}};
    for (const char* measure : {"mu", "nu"}) {
        for (const Json& atom : witness[measure]) {
            rows.push_back({measure, atom["position"], atom["weight"]});
        }
    }
    return text + fmt::format("\nTwo measures that agree through degree {}; only mu has the feature.\n{}",
                              plain_text(witness["agree_through"]), aligned_table(rows));
}

std::string degree_text(const Json& result, const theory::Site& site) {
    std::vector<std::vector<std::string>> rows = {
        {"paper's bound", plain_text(result["paper_bound"]), "log(1/f)/(2ε)"},
        {"sharp degree", plain_text(result["sharp"]), "the least that always detects the mass"}};
    if (result.contains("sharp_cube")) {
        rows.push_back({"  in the ball", plain_text(result["sharp_ball"])});
        rows.push_back({"  in the cube", plain_text(result["sharp_cube"])});
    }
    if (!result["gaussian_bound"].is_null()) {
        rows.push_back({"Gaussian bound", plain_text(result["gaussian_bound"]),
                        "proved enough for a Gaussian test function"});
    }
    return aligned_table(rows) + (result.contains("witness") ? witness_text(result["witness"], site) : "");
}

Exit run_degree(const Arguments& arguments, std::ostream& out) {
    const Rational scale = arguments.between_0_and_1("--scale");
    const Rational mass = arguments.between_0_and_1("--mass");
    const auto dimension = static_cast<int>(arguments.integer("--dim", 1, 1'000'000'000));
    const Rational place =
        arguments.number("--at", "from -1 to 1", [](const Rational& x) { return abs(x) <= 1; });
    const std::string& domain = arguments.choice("--domain", {"ball", "cube"});
    if (place != 0 && dimension > 1) {
        throw numerics::InputError(
            "--at needs --dim 1: off the centre, the degree is computed on [-1,1] only");
    }
    const theory::Site site{place, domain == "cube" ? dimension : 1};
    const int digits = arguments.digits();
    const Json result = numerics::with_enough_precision(digits, [&] {
        const theory::SharpDegree sharp = theory::sharp_degree(scale, mass, site, arguments.has("--witness"));
        const bool gaussian_applies = place == 0 && site.cube_dimension == 1;
        Json values = {{"paper_bound", numerics::decimal(theory::paper_bound(scale, mass), digits)},
                       {"sharp", whole_number_json(sharp.degree)},
                       {"gaussian_bound",
                        gaussian_applies ? whole_number_json(theory::gaussian_bound(scale, mass)) : Json()},
                       {"method", sharp.closed_form ? "closed form" : "exchange"},
                       {"evidence", "certified"}};
        if (dimension > 1) {
            values["sharp_ball"] = whole_number_json(theory::worst_case_degree(scale, mass));
            values["sharp_cube"] =
                whole_number_json(theory::worst_case_degree_in_cube(scale, mass, dimension));
        }
        if (sharp.witness) {
            values["witness"] = witness_json(*sharp.witness, digits);
        }
        return values;
    });
    out << (arguments.wants_json() ? proofs_check::json_text(result) : degree_text(result, site));
    return Exit::success;
}

} // namespace

Command degree_command() {
    return {
        "degree",
        "The degree of moments needed to detect a mass at a scale",
        "scalelaw degree --scale 0.1 --mass 1e-6 --at 0.5",
        {scale_option(),
         mass_option(),
         {"--dim", "Dimension, 1 to 1e9; above 1 both the ball and the cube are shown", Arity::optional, "1"},
         {"--domain", "ball or cube: the one that the sharp degree and the witness are for", Arity::optional,
          "ball"},
         {"--at", "Place of the feature, from -1 to 1", Arity::optional, "0"},
         {"--witness", "Print the test polynomial and the two measures, up to degree 2000", Arity::flag},
         digits_option()},
        run_degree};
}

} // namespace scalelaw::cli
