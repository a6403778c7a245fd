#include "queries/points/shift_tests.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/shared_options.hpp"
#include "numerics/arrays/cells.hpp"
#include "queries/output/terminal.hpp"

#include <fmt/ranges.h>
#include <iostream>

namespace scalelaw::cli {
namespace {

Option reference_option() {
    return {"REFERENCE", "Healthy points, a point a row (.npy or delimited text)", Arity::required};
}

std::vector<Option> with_shift_options(std::vector<Option> options) {
    options.insert(
        options.end(),
        {{"--columns", "Use only these columns: names, or numbers from 0, with commas between",
          Arity::repeated},
         {"--ignore", "Leave out these columns", Arity::repeated},
         {"--independent", "Take each row for a draw of its own, even if the file is sorted", Arity::flag},
         {"--reduce", "Work on this many principal components (default: all columns)"},
         seed_option()});
    return options;
}

std::string leading_rows(const std::vector<std::size_t>& rows) {
    constexpr std::size_t most = 10;
    return fmt::format("{}{}", fmt::join(std::span(rows).first(std::min(most, rows.size())), " "),
                       rows.size() > most ? " ..." : "");
}

std::string change_text(const queries::Columns& columns, const auto& result, std::string_view sample) {
    std::string text;
    for (const auto& place : result.change.places) {
        text += queries::wrapped("  ",
                                 fmt::format("{} of mass {:.2g} and scale {:.2g}{}, at rows {} of the {}",
                                             name_of(place.kind), place.mass, place.scale,
                                             result.standardised ? " spreads" : "", leading_rows(place.rows),
                                             place.is_in_sample() ? sample : "reference"),
                                 4);
    }
    return text + (result.change.columns.empty()
                       ? ""
                       : queries::wrapped("  in the columns ", columns.text(result.change.columns), 4));
}

std::string blocks_text(const auto& blocks) {
    return blocks.length > 1   ? fmt::format("blocks of {} rows in every {}", blocks.length, blocks.period)
           : blocks.period > 1 ? fmt::format("one row in every {}", blocks.period)
                               : "every row";
}

std::string reading_text(const std::string& rows, const queries::Columns& columns, const auto& blocks) {
    const std::vector<std::size_t> all = columns.coordinates();
    std::string text = fmt::format("Read {} rows in {} columns: {}.", rows, all.size(), columns.text(all));
    for (const queries::LeftOut& column : columns.left_out()) {
        text += fmt::format(" Left out {} ({}).", numerics::quoted_cell(column.name), column.reason);
    }
    if (blocks.period > 1) {
        text += fmt::format(" Near rows are alike, so the test uses {}.", blocks_text(blocks));
    }
    return text;
}

std::string comparison_text(const queries::CompareResult& result) {
    return fmt::format("{} at level {}: p = {:.3g} from {} permutations\n",
                       result.shift ? "Shift" : "No shift found", result.level, result.p_value,
                       result.permutations) +
           change_text(result.columns, result, "sample") +
           queries::wrapped(
               "",
               reading_text(fmt::format("{} and {}", result.rows_read[0], result.rows_read[1]),
                            result.columns, result.blocks) +
                   (result.repeated_rows > 0
                        ? fmt::format(" {} copies of other rows were not counted.", result.repeated_rows)
                        : "") +
                   (result.standardised ? " Each column is in units of its own spread." : "") +
                   (result.shift ? " Rows count from 0." : ""),
               0);
}

std::string window_text(const queries::Columns& columns, const queries::WindowResult& result) {
    return fmt::format("window {}: {}, score {:.2f}, p = {:.2g}, drift {:.2f}\n", result.window,
                       result.alarm() ? fmt::format("ALARM ({})", name_of(result.cause)) : "ok", result.score,
                       result.p_value, result.drift) +
           change_text(columns, result, "stream");
}

Exit run_compare(const Arguments& arguments, std::ostream& out) {
    numerics::Table reference = queries::read_table(arguments.text("REFERENCE"));
    const queries::CompareResult result = queries::compare(queries::CompareRequest::from(
        arguments, std::move(reference), queries::read_table(arguments.text("SAMPLE"))));
    print(result, comparison_text, arguments, out);
    return result.shift ? Exit::negative_verdict : Exit::success;
}

Exit run_monitor(const Arguments& arguments, std::ostream& out) {
    queries::Watch watch(
        queries::MonitorRequest::from(arguments, queries::read_table(arguments.text("REFERENCE"))));
    const auto note = [](const std::string& text) { std::cerr << "scalelaw: " << text << '\n'; };
    note(reading_text(fmt::format("{} reference", watch.reference_rows()), watch.columns(),
                      watch.monitor().blocks()));
    bool alarmed = false;
    auto blocks = watch.monitor().blocks();
    watch.follow(
        arguments.text("STREAM"),
        [&](const queries::WindowResult& result) {
            if (result.blocks != blocks) {
                blocks = result.blocks;
                note(fmt::format(
                    "going by how alike near rows of the stream are, from window {} on the test uses {}",
                    result.window, blocks_text(blocks)));
            }
            alarmed = alarmed || result.alarm();
            out << (wants_json(arguments) ? queries::json_text(watch.json_of(result), -1)
                                          : window_text(watch.columns(), result));
            return out.flush().good(); // A reader that has gone away ends the loop.
        },
        [&](const std::string& cause) { note(cause + "; the row is skipped"); });
    if (watch.waiting_rows() > 0) {
        note(fmt::format("the last {} rows fill no window and were not scored", watch.waiting_rows()));
    }
    return alarmed ? Exit::negative_verdict : Exit::success;
}

} // namespace

Command compare_command() {
    return {"compare", "Test whether a sample has shifted from a reference, and say where",
            "scalelaw compare last_week.npy today.npy",
            with_shift_options({reference_option(),
                                {"SAMPLE", "The points to test", Arity::required},
                                {"--level", "Chance of a false alarm, from 1e-6 to below 1 (default: 0.05)"},
                                {"--permutations",
                                 "Number of permutations (default: 999, or more for a level below 0.02)"}}),
            run_compare};
}

Command monitor_command() {
    return {
        "monitor",
        "Watch a stream for shifts from a reference, a window at a time",
        "producer | scalelaw monitor healthy.npy - --window 100 --run-length 500",
        with_shift_options(
            {reference_option(),
             {"STREAM", "The points to watch, or - for standard input", Arity::required},
             {"--window", "Rows in a window, 2 to 2000 (default: 200, or a tenth of a shorter reference)"},
             {"--run-length", "Mean number of healthy windows to a false alarm, 2 to 10000 (default: 100)"}}),
        run_monitor,
        {"json", "text"}};
}

} // namespace scalelaw::cli
