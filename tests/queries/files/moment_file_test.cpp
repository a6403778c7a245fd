#include "queries/files/moment_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"
#include <fmt/format.h>

namespace scalelaw::tests {

TEST_CASE("a moment list gives one result however it is typed", "[shells]") {
    const ScratchFolder folder;
    for (const char* text :
         {"1\n0.5\n1/3\n", "1, 1/2, 1/3", "\uFEFFMy law\r\nmoment\r\n\r\n1\r\n5e-1 # mean\r\n1 / 3",
          "1;0,5;1/3;;", "[1, .5, \"1/3\"]", "1\t0.5\t1/3\t\n", "1,\r0.5,\r1/3,\r"}) {
        CAPTURE(text);
        CHECK(queries::read_moments(folder.write("m", text)).moments ==
              std::vector<Rational>{1, {1, 2}, {1, 3}});
    }
}

TEST_CASE("a doubtful moment list is refused with the place and the cause", "[shells]") {
    const ScratchFolder folder;
    const auto read = [&](const std::string& text) { return queries::read_moments(folder.write("m", text)); };
    CHECK_THROWS_WITH(read("1\n0,5\n0,3\n"), mentions("line 2 has 2 values"));
    CHECK_THROWS_WITH(read("1\nnan\n"), mentions("line 2: 'nan'"));
    CHECK_THROWS_WITH(read("n/a\n0.5\n0.4\n"), mentions("line 1: 'n/a'"));
    CHECK_THROWS_WITH(read("1\n#N/A\n1\n"), mentions("line 2: '#N/A'"));
    CHECK_THROWS_WITH(read("1, , 0.5"), mentions("empty cell"));
    CHECK_THROWS_WITH(read("1x\n1\n1\n"), mentions("line 1: '1x'"));
    CHECK_THROWS_WITH(read("# nothing\n"), mentions("no numbers"));
    CHECK_THROWS_WITH(read("1 1e90000"), mentions("limit"));
    CHECK_THAT(refusal({"shells", "--count", "1", "--moments", folder.write("m", "1 2 3")}),
               mentions("no positive measure"));
}

TEST_CASE("moments are scaled to mass 1, and say how much of the result survives their rounding",
          "[shells]") {
    const ScratchFolder folder;
    const auto shells = [&](const std::string& text) {
        return run_json({"shells", "--count", "6", "--moments", folder.write("m", text)});
    };
    const auto disk = run_json({"shells", "--count", "6"});
    std::string doubled;
    std::string rounded;
    for (int k = 1; k <= 60; ++k) {
        doubled += fmt::format("2/{}\n", k);
        rounded += fmt::format("{}\n", 1.0 / k);
    }
    CHECK(shells(doubled)["nodes"] == disk["nodes"]);
    CHECK_FALSE(shells(doubled).contains("surviving_digits"));

    const auto from_doubles = shells(rounded);
    const int digits = from_doubles["surviving_digits"];
    CHECK((digits >= 6 && digits <= 10));
    for (int i = 0; i < 6; ++i) {
        CHECK_THAT(std::stod(from_doubles["nodes"][i].get<std::string>()),
                   WithinRel(std::stod(disk["nodes"][i].get<std::string>()), std::pow(10.0, -digits)));
    }
}

} // namespace scalelaw::tests
