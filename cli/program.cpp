#include "cli/program.hpp"

#include "cli/commands/command_list.hpp"
#include "cli/progress_bar.hpp"
#include "numerics/core/errors.hpp"
#include "numerics/core/memory.hpp"
#include "numerics/core/version.hpp"
#include "numerics/parallel/parallel.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <csignal>
#include <cstdio>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <iostream>
#include <new>
#include <unistd.h>

namespace scalelaw::cli {
namespace {

void add_shared_options(Command& command) {
    command.options.push_back(
        {"--format",
         fmt::format("One of {} (default: {})", fmt::join(command.formats, ", "), command.formats.front())});
    command.options.push_back({"--threads", "Number of threads (default: all processors)"});
}

/// Values stay text here: Arguments reads them exactly and names their ranges.
void declare_option(CLI::App& parser, const Option& option) {
    if (option.arity == Arity::flag) {
        parser.add_flag(option.name)->description(option.help)->disable_flag_override();
        return;
    }

    CLI::Option* declared = parser.add_option(option.name)->description(option.help);
    declared->required(option.arity == Arity::required);
    if (option.arity == Arity::repeated) {
        declared->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
        if (declared->get_positional()) {
            declared->expected(0, -1)->allow_extra_args();
        }
    }
    declared->type_name(declared->get_positional() ? "" : "VALUE");
}

Arguments collect_arguments(const CLI::App& parser, const Command& command) {
    Arguments::Values values;
    for (const Option& option : command.options) {
        values[option.name] = parser.get_option(option.name)->results();
    }
    values["--format"].insert(values["--format"].begin(), command.formats.front());
    return Arguments(std::move(values));
}

Exit run_command(const Command& command, const Arguments& arguments, std::ostream& out) {
    queries::choice_in(command.formats, "--format", arguments.text("--format"));
    Exit status = Exit::error;
    const auto work = [&] { status = command.run(arguments, out); };
    if (arguments.has("--threads")) {
        numerics::with_threads(queries::useful_threads(arguments), work);
    } else {
        work();
    }
    if (!out.flush()) {
        throw std::runtime_error("cannot write to standard output");
    }
    return status;
}

Exit parse_and_run(const std::vector<std::string>& words, std::ostream& out, std::ostream& errors) {
    CLI::App app("Checks the paper \"How fine a change can moments see?\" and puts its theory to work.",
                 "scalelaw");
    app.set_version_flag("--version", "scalelaw " + numerics::version());
    app.require_subcommand(0, 1);
    std::vector<Command> commands = all_commands();
    for (Command& command : commands) {
        add_shared_options(command);
        CLI::App* parser = app.add_subcommand(command.name, command.summary);
        parser->footer("Example: " + command.example);
        for (const Option& option : command.options) {
            declare_option(*parser, option);
        }
    }
    try {
        app.parse(std::vector<std::string>(words.rbegin(), words.rend()));
    } catch (const CLI::Success& request) {
        app.exit(request, out, errors);
        return Exit::success;
    }
    for (const Command& command : commands) {
        if (app.got_subcommand(command.name)) {
            return run_command(command, collect_arguments(*app.get_subcommand(command.name), command), out);
        }
    }
    errors << app.help();
    return Exit::error;
}

} // namespace

int run(const std::vector<std::string>& words, std::ostream& out, std::ostream& errors) {
    try {
        return static_cast<int>(parse_and_run(words, out, errors));
    } catch (const CLI::ParseError& error) {
        errors << "scalelaw: " << error.what() << " (see --help)\n";
    } catch (const std::bad_alloc&) {
        errors << "scalelaw: out of memory\n";
    } catch (const std::exception& error) {
        errors << "scalelaw: " << error.what() << '\n';
    }
    return static_cast<int>(Exit::error);
}

int run_as_process(const std::vector<std::string>& words) {
    std::ios::sync_with_stdio(false); // Or standard input would come a byte at a time.
    std::signal(SIGXFSZ, SIG_IGN);    // A write past a size limit then fails, and its draft is removed.
    numerics::on_exhausted_memory([] {
        std::fputs("scalelaw: out of memory\n", stderr);
        std::_Exit(static_cast<int>(Exit::error));
    });
    const numerics::Call call(
        isatty(STDERR_FILENO) != 0 ? progress_bar(std::cerr, std::chrono::milliseconds(200)) : nullptr);
    return run(words, std::cout, std::cerr);
}

} // namespace scalelaw::cli
