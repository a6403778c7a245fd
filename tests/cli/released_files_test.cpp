#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"

namespace scalelaw::tests {

TEST_CASE("files stored with the released version still pass", "[released]") {
    const auto stored = [](const std::string& name) {
        return source_file("tests/released/" + name).string();
    };
    const auto report = run_json({"verify", "--paper", stored("paper.toml")});
    for (const auto& claim : report["claims"]) {
        CAPTURE(claim["id"], claim["reason"]);
        CHECK(claim["status"] != "fail");
    }
    CHECK(run_json({"verify", "--file", stored("power_window.toml")})["claims"].size() == 2);
}

} // namespace scalelaw::tests
