#include "cli/commands/command_list.hpp"
#include "cli/progress_bar.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"

#include <sstream>

namespace scalelaw::tests {

TEST_CASE("every command's help has an example of it", "[commands]") {
    for (const cli::Command& command : cli::all_commands()) {
        const ProgramRun run = run_program({command.name, "--help"});
        CHECK(run.status == 0);
        CHECK_THAT(run.out, mentions("scalelaw " + command.name + " "));
        CHECK_THAT(run.out, mentions("Example: "));
    }
}

TEST_CASE("no command, or an unknown one, exits 2", "[commands]") {
    CHECK_THAT(refusal({}), mentions("verify"));
    CHECK_THAT(refusal({"verfy"}), mentions("verfy"));
    CHECK_THAT(refusal({"contrast", "--scale", "0.1"}), mentions("--degree"));
}

TEST_CASE("the progress bar shows the outermost job, and wipes itself", "[commands]") {
    std::ostringstream terminal;
    {
        const numerics::Call call(cli::progress_bar(terminal, std::chrono::milliseconds(0)));
        numerics::Progress outer("outer", 4);
        numerics::Progress inner("inner", 9);
        inner.advance();
        outer.advance(2);
    }

    CHECK(terminal.str() == "\r\033[Kouter [###############               ] 2/4\r\033[K");
}

} // namespace scalelaw::tests
