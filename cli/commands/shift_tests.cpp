#include "queries/points/shift_tests.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/shared_options.hpp"
#include "queries/output/terminal.hpp"

#include <fmt/ranges.h>

#include <iostream>

namespace scalelaw::cli {
namespace {

Option reference_option() {
    return {"REFERENCE", "Healthy points, a point a row (.npy or delimited text)", Arity::required};
}

Option reduce_option() {
    return {"--reduce", "Work on this many principal components (default: all columns as they are)"};
}

std::string leading_rows(const std::vector<std::size_t>& rows) {
    constexpr std::size_t most = 10;
    return fmt::format("{}{}", fmt::join(std::span(rows).first(std::min(most, rows.size())), " "),
                       rows.size() > most ? " ..." : "");
}

std::string comparison_text(const queries::CompareResult& result) {
    std::string text = fmt::format("{} at level {}: p = {:.3g} from {} permutations\n",
                                   result.shift ? "Shift" : "No shift found", result.level, result.p_value,
                                   result.permutations);
    if (const auto& place = result.place) {
        text += fmt::format("The sample has {} than the reference in one place:\n",
                            place->excess ? "more" : "less");
        text += queries::aligned_table(
            {{"  scale", fmt::format("about {:.2g}, or {:.2g} of the median distance", place->scale,
                                     place->scale / result.median_distance)},
             {"  mass", fmt::format("about {:.2g}", place->mass)},
             {"  rows", fmt::format("{} (of the {}, from 0)", leading_rows(place->rows),
                                    place->excess ? "sample" : "reference")}});
    }
    return text;
}

std::string window_text(const queries::WindowResult& result) {
    const std::string line = fmt::format("window {}: {}, score {:.2f}, p = {:.2g}", result.window,
                                         result.alarm ? "ALARM" : "ok", result.score, result.p_value);
    const auto& place = result.place;
    return place ? fmt::format("{}\n  {} of mass {:.2g} and scale {:.2g} at {} rows {}\n", line,
                               place->excess ? "excess" : "deficit", place->mass, place->scale,
                               place->excess ? "stream" : "reference", leading_rows(place->rows))
                 : line + "\n";
}

Exit run_compare(const Arguments& arguments, std::ostream& out) {
    const queries::CompareResult result = queries::compare(queries::CompareRequest::from(arguments));
    print(result, comparison_text, arguments, out);
    return result.shift ? Exit::negative_verdict : Exit::success;
}

Exit run_monitor(const Arguments& arguments, std::ostream& out) {
    bool alarmed = false;
    const long left_over = queries::monitor(
        queries::MonitorRequest::from(arguments), arguments.text("STREAM"),
        [&](const queries::WindowResult& result) {
            alarmed = alarmed || result.alarm;
            out << (wants_json(arguments) ? queries::json_text(json_of(result), -1) : window_text(result));
            return out.flush().good(); // A reader that has gone away ends the loop.
        });
    if (left_over > 0) {
        std::cerr << fmt::format("scalelaw: the last {} rows fill no window and were not scored\n",
                                 left_over);
    }
    return alarmed ? Exit::negative_verdict : Exit::success;
}

} // namespace

Command compare_command() {
    return {"compare",
            "Test whether a sample has shifted from a reference, and say where",
            "scalelaw compare last_week.npy today.npy",
            {reference_option(),
             {"SAMPLE", "The points to test, as wide as the reference", Arity::required},
             {"--level", "Chance of a false alarm, from 1e-6 to below 1 (default: 0.05)"},
             {"--permutations", "Number of permutations (default: 999, or more for a level below 0.02)"},
             reduce_option(),
             seed_option()},
            run_compare};
}

Command monitor_command() {
    return {"monitor",
            "Watch a stream for shifts from a reference, a window at a time",
            "producer | scalelaw monitor healthy.npy - --window 100 --run-length 500",
            {reference_option(),
             {"STREAM", "The points to watch, or - for standard input", Arity::required},
             {"--window", "Rows in a window, 2 to 2000 (default: 200, or a tenth of a shorter reference)"},
             {"--run-length", "Mean number of healthy windows to a false alarm, 2 to 10000 (default: 100)"},
             reduce_option(),
             seed_option()},
            run_monitor,
            {"json", "text"}};
}

} // namespace scalelaw::cli
