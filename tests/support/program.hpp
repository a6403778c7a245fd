#pragma once

#include <nlohmann/json.hpp>

#include <string>
#include <vector>

namespace scalelaw::tests {

struct ProgramRun {
    int status;
    std::string out;
    std::string errors;
};

/// Runs the command line in this process.
ProgramRun run_program(const std::vector<std::string>& words);

/// The parsed output with --format json. The exit status must be `status`.
nlohmann::json run_json(std::vector<std::string> words, int status = 0);

/// The error message. The exit status must be 2, with nothing on standard output.
std::string refusal(const std::vector<std::string>& words);

} // namespace scalelaw::tests
