#include "queries/points/barcode.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/shared_options.hpp"

#include <fmt/ranges.h>

namespace scalelaw::cli {
namespace {

std::string barcode_text(const numerics::Barcode& barcode) {
    std::string text;
    for (std::size_t dimension = 0; dimension < barcode.size(); ++dimension) {
        const std::size_t count = barcode[dimension].size();
        text += fmt::format("H{}: {} bar{}\n", dimension, count, count == 1 ? "" : "s");
        for (const numerics::Bar& bar : barcode[dimension]) {
            fmt::format_to(std::back_inserter(text), "  [{:.9g}, {:.9g})\n", bar.birth, bar.death);
        }
    }
    return text;
}

Exit run_barcode(const Arguments& arguments, std::ostream& out) {
    const queries::BarcodeResult result = queries::barcode(queries::BarcodeRequest::from(arguments));
    out << (wants_json(arguments) ? queries::json_text(json_of(result), -1) : barcode_text(result.diagrams));
    return Exit::success;
}

} // namespace

Command barcode_command() {
    return {"barcode",
            "The Vietoris-Rips barcode of a point cloud or a distance matrix",
            "scalelaw barcode points.csv --max-dim 2",
            {{"FILE", ".npy or delimited text with a point a row; - for standard input", Arity::required},
             {"--max-dim", "Top dimension of homology, 0 to 2 (default: 1)"},
             {"--threshold", "Longest edge (default: no limit)"},
             {"--distances", "The file is a distance matrix, or a triangle of one", Arity::flag},
             {"--points", "The rows are points, though they look like a distance matrix", Arity::flag},
             {"--memory", "Memory limit in GiB (default: 4, or half of what may be used if less)"}},
            run_barcode};
}

} // namespace scalelaw::cli
