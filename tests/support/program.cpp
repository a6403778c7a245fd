#include "tests/support/program.hpp"

#include "cli/program.hpp"
#include "tests/support/catch.hpp"

#include <sstream>

namespace scalelaw::tests {

ProgramRun run_program(const std::vector<std::string>& words) {
    std::ostringstream out;
    std::ostringstream errors;
    const int status = cli::run(words, out, errors);
    return {status, out.str(), errors.str()};
}

nlohmann::json run_json(std::vector<std::string> words, int status) {
    words.insert(words.end(), {"--format", "json"});
    const ProgramRun run = run_program(words);
    CAPTURE(words, run.errors);
    REQUIRE(run.status == status);
    return nlohmann::json::parse(run.out);
}

std::string refusal(const std::vector<std::string>& words) {
    const ProgramRun run = run_program(words);
    CAPTURE(words, run.errors);
    CHECK(run.status == 2);
    CHECK(run.out.empty());
    return run.errors;
}

} // namespace scalelaw::tests
