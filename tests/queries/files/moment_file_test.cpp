#include "queries/files/moment_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace scalelaw::tests {

TEST_CASE("a moment list gives one result however it is typed", "[shells]") {
    const ScratchFolder folder;
    for (const char* text :
         {"1\n0.5\n1/3\n", "1, 1/2, 1/3", "\uFEFFMy law\r\nmoment\r\n\r\n1\r\n5e-1 # mean\r\n1 / 3",
          "1;0,5;1/3;;", "[1, .5, \"1/3\"]", "1\t0.5\t1/3\t\n", "1,\r0.5,\r1/3,\r"}) {
        CAPTURE(text);
        CHECK(queries::read_moments(folder.write("m", text)).moments() ==
              std::vector<Rational>{1, {1, 2}, {1, 3}});
    }
}

TEST_CASE("a doubtful moment list is refused with the place and the cause", "[shells]") {
    const ScratchFolder folder;
    const auto read = [&](const std::string& text) { return queries::read_moments(folder.write("m", text)); };
    CHECK_THROWS_WITH(read("1\n0,5\n0,3\n"), mentions("line 2 has 2 values"));
    CHECK_THROWS_WITH(read("1\nnan\n"), mentions("line 2: 'nan'"));
    CHECK_THROWS_WITH(read("n/a\n0.5\n0.4\n"), mentions("must start with E|x|^0 = 1"));
    CHECK_THROWS_WITH(read("1\n#N/A\n1\n"), mentions("line 2: '#N/A'"));
    CHECK_THROWS_WITH(read("1, , 0.5"), mentions("empty cell"));
    CHECK_THROWS_WITH(read("1x\n1\n1\n"), mentions("line 1: '1x'"));
    CHECK_THROWS_WITH(read("# nothing\n"), mentions("no numbers"));
    CHECK_THROWS_WITH(read("1 1e90000"), mentions("limit"));
    CHECK_THROWS_WITH(read("1 2 3"), mentions("no positive measure"));
}

} // namespace scalelaw::tests
