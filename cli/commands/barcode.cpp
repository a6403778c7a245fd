#include "cli/commands/commands.hpp"
#include "cli/input_file.hpp"
#include "numerics/arrays/reader.hpp"
#include "numerics/core/errors.hpp"
#include "numerics/numbers/interval.hpp"
#include "numerics/persistence/rips.hpp"
#include "proofs_check/reports/json.hpp"

#include <fmt/format.h>

namespace scalelaw::cli {
namespace {

numerics::RipsOptions barcode_options(const Arguments& arguments) {
    numerics::RipsOptions options;
    options.max_dimension = static_cast<int>(arguments.integer("--max-dim", 0, 2));
    if (arguments.has("--threshold")) {
        const auto in_range = [](const Rational& value) { return value >= 0; };
        options.threshold =
            numerics::to_double(arguments.number("--threshold", "that is 0 or more", in_range));
    }
    if (arguments.has("--memory")) {
        const double gibibytes = std::min(numerics::to_double(arguments.positive("--memory")), 1e6);
        options.memory_limit = static_cast<std::size_t>(gibibytes * 0x1p30);
    }
    return options;
}

/// Square, with a zero diagonal, symmetric and nowhere negative; three points or fewer could be so by chance.
bool looks_like_distances(const numerics::Cloud& table) {
    return table.rows() > 3 && table.rows() == table.cols() && table.diagonal().isZero(0) &&
           table.minCoeff() >= 0 && table == table.transpose();
}

numerics::Barcode barcode_of_file(const Arguments& arguments) {
    const numerics::RipsOptions options = barcode_options(arguments);
    InputFile file(arguments.text("FILE"));
    if (arguments.has("--distances")) {
        return numerics::rips_barcode_of_distances(numerics::read_distances(file.stream(), file.name()),
                                                   options);
    }
    const numerics::Cloud points = numerics::read_cloud(file.stream(), file.name());
    if (!arguments.has("--points") && looks_like_distances(points)) {
        throw numerics::InputError(
            file.name() +
            ": this looks like a distance matrix; add --distances, or --points if its rows are points");
    }
    return numerics::rips_barcode(points, options);
}

std::string barcode_json(const numerics::Barcode& barcode) {
    using proofs_check::Json;
    Json diagrams = Json::array();
    for (const numerics::Diagram& diagram : barcode) {
        Json bars = Json::array();
        for (const numerics::Bar& bar : diagram) {
            bars.push_back(Json::array({bar.birth, bar.death == numerics::never ? Json() : Json(bar.death)}));
        }
        diagrams.push_back(std::move(bars));
    }
    return proofs_check::json_text({{"diagrams", std::move(diagrams)}}, -1);
}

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
    if (arguments.has("--distances") && arguments.has("--points")) {
        throw numerics::InputError("give --distances or --points, not both");
    }
    const numerics::Barcode barcode = barcode_of_file(arguments);
    out << (arguments.wants_json() ? barcode_json(barcode) : barcode_text(barcode));
    return Exit::success;
}

} // namespace

Command barcode_command() {
    return {"barcode",
            "The Vietoris-Rips barcode of a point cloud or a distance matrix",
            "scalelaw barcode points.csv --max-dim 2",
            {{"FILE", ".npy or delimited text with a point a row; - for standard input", Arity::required},
             {"--max-dim", "Top dimension of homology, 0 to 2", Arity::optional, "1"},
             {"--threshold", "Longest edge (default: no limit)"},
             {"--distances", "The file is a distance matrix, or a triangle of one", Arity::flag},
             {"--points", "The rows are points, though they look like a distance matrix", Arity::flag},
             {"--memory", "Memory limit in GiB (default: 4, or half of the machine's if less)"}},
            run_barcode};
}

} // namespace scalelaw::cli
