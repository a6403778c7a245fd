#include "theory/detection/monitor.hpp"

#include "cli/commands/commands.hpp"
#include "cli/input_file.hpp"
#include "cli/shift_options.hpp"
#include "numerics/arrays/reader.hpp"

#include <fmt/core.h>

#include <iostream>

namespace scalelaw::cli {
namespace {

/// Fills the window from the stream, and returns the number of rows that it still had.
Eigen::Index read_window(numerics::PointReader& stream, numerics::Cloud& window) {
    std::vector<double> point;
    for (Eigen::Index row = 0; row < window.rows(); ++row) {
        if (!stream.next(point)) {
            return row;
        }
        if (std::ssize(point) != window.cols()) {
            stream.source().fail(
                fmt::format("{} columns, but the reference has {}", point.size(), window.cols()));
        }
        window.row(row) = Eigen::Map<const Eigen::RowVectorXd>(point.data(), window.cols());
    }
    return window.rows();
}

std::string window_json(std::size_t index, std::size_t first_row, const theory::WindowVerdict& verdict) {
    proofs_check::Json json = {{"window", index},
                               {"first_row", first_row},
                               {"alarm", verdict.alarm},
                               {"score", verdict.score},
                               {"p_value", verdict.p_value}};
    add_account(verdict.account, json);
    return proofs_check::json_text(json, -1);
}

std::string window_text(std::size_t index, const theory::WindowVerdict& verdict) {
    const std::string line = fmt::format("window {}: {}, score {:.2f}, p = {:.2g}", index,
                                         verdict.alarm ? "ALARM" : "ok", verdict.score, verdict.p_value);
    const auto& account = verdict.account;
    return account ? fmt::format("{}\n  {} of mass {:.2g} and scale {:.2g} at {} rows {}\n", line,
                                 account->excess ? "excess" : "deficit", account->mass, account->scale,
                                 account->excess ? "stream" : "reference", leading_rows(*account))
                   : line + "\n";
}

Exit run_monitor(const Arguments& arguments, std::ostream& out) {
    theory::MonitorOptions options;
    options.run_length = arguments.integer("--run-length", 2, theory::max_run_length);
    options.seed = arguments.seed();
    if (arguments.has("--window")) {
        options.window = arguments.integer("--window", 2, theory::max_window);
    }
    InputFile file(arguments.text("STREAM"));
    const numerics::Cloud reference = read_points(arguments, "REFERENCE");
    options.reduce = reduction_of(arguments, reference.cols());
    const theory::Monitor monitor(reference, options);

    numerics::PointReader stream(file.stream(), file.name());
    numerics::Cloud window(monitor.window_rows(), reference.cols());
    bool alarmed = false;
    // A reader that has gone away ends the loop; the caller reports it.
    for (std::size_t index = 0; out; ++index) {
        if (const Eigen::Index rows = read_window(stream, window); rows < window.rows()) {
            if (index == 0) {
                stream.source().fail_file(
                    fmt::format("{} rows do not fill one window of {}", rows, window.rows()));
            }
            if (rows > 0) {
                std::cerr << fmt::format("scalelaw: the last {} rows fill no window and were not scored\n",
                                         rows);
            }
            break;
        }
        theory::WindowVerdict verdict = monitor.check(window);
        const std::size_t first_row = index * window.rows();
        if (verdict.account && verdict.account->excess) {
            for (std::size_t& row : verdict.account->rows) {
                row += first_row;
            }
        }
        alarmed = alarmed || verdict.alarm;
        out << (arguments.wants_json() ? window_json(index, first_row, verdict) : window_text(index, verdict))
            << std::flush;
    }
    return alarmed ? Exit::negative_verdict : Exit::success;
}

} // namespace

Command monitor_command() {
    return {"monitor",
            "Watch a stream for shifts from a reference, a window at a time",
            "producer | scalelaw monitor healthy.npy - --window 100 --run-length 500",
            {reference_option(),
             {"STREAM", "The points to watch, or - for standard input", Arity::required},
             {"--window", "Rows in a window, 2 to 2000 (default: 200, or a tenth of a shorter reference)"},
             {"--run-length", "Mean number of healthy windows to a false alarm, 2 to 10000", Arity::optional,
              "100"},
             reduce_option(),
             seed_option()},
            run_monitor,
            {"json", "text"}};
}

} // namespace scalelaw::cli
