#include "theory/detection/compare.hpp"

#include "cli/commands/commands.hpp"
#include "cli/shift_options.hpp"
#include "numerics/core/errors.hpp"
#include "numerics/numbers/interval.hpp"
#include "proofs_check/reports/terminal.hpp"

#include <fmt/core.h>

namespace scalelaw::cli {
namespace {

std::string comparison_text(const theory::Comparison& result, double level) {
    std::string text =
        fmt::format("{} at level {}: p = {:.3g} from {} permutations\n",
                    result.shift ? "Shift" : "No shift found", level, result.p_value, result.permutations);
    if (const auto& account = result.account) {
        text += fmt::format("The sample has {} than the reference in one place:\n",
                            account->excess ? "more" : "less");
        text += proofs_check::aligned_table(
            {{"  scale", fmt::format("about {:.2g}, or {:.2g} of the median distance", account->scale,
                                     account->scale / result.median_distance)},
             {"  mass", fmt::format("about {:.2g}", account->mass)},
             {"  rows", fmt::format("{} (of the {}, from 0)", leading_rows(*account),
                                    account->excess ? "sample" : "reference")}});
    }
    return text;
}

Exit run_compare(const Arguments& arguments, std::ostream& out) {
    theory::CompareOptions options;
    options.level = numerics::to_double(arguments.number(
        "--level", "from 1e-6 to below 1", [](const Rational& x) { return x * 1'000'000 >= 1 && x < 1; }));
    options.seed = arguments.seed();
    if (arguments.has("--permutations")) {
        options.permutations = arguments.integer("--permutations", 1, theory::max_permutations);
    }
    const numerics::Cloud reference = read_points(arguments, "REFERENCE");
    const numerics::Cloud sample = read_points(arguments, "SAMPLE");
    if (sample.cols() != reference.cols()) {
        throw numerics::InputError(fmt::format("{}, row 1: {} columns, but {} has {}",
                                               arguments.text("SAMPLE"), sample.cols(),
                                               arguments.text("REFERENCE"), reference.cols()));
    }
    options.reduce = reduction_of(arguments, reference.cols());

    const theory::Comparison result = theory::compare(reference, sample, options);
    if (arguments.wants_json()) {
        proofs_check::Json json = {{"p_value", result.p_value},
                                   {"shift", result.shift},
                                   {"level", options.level},
                                   {"permutations", result.permutations},
                                   {"median_distance", result.median_distance}};
        add_account(result.account, json);
        out << proofs_check::json_text(json);
    } else {
        out << comparison_text(result, options.level);
    }
    return result.shift ? Exit::negative_verdict : Exit::success;
}

} // namespace

Command compare_command() {
    return {"compare",
            "Test whether a sample has shifted from a reference, and say where",
            "scalelaw compare last_week.npy today.npy",
            {reference_option(),
             {"SAMPLE", "The points to test, as wide as the reference", Arity::required},
             {"--level", "Chance of a false alarm, from 1e-6 to below 1", Arity::optional, "0.05"},
             {"--permutations", "Number of permutations (default: 999, or more for a level below 0.02)"},
             reduce_option(),
             seed_option()},
            run_compare};
}

} // namespace scalelaw::cli
