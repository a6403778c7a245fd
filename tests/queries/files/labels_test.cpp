#include "queries/files/labels.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace scalelaw::tests {

TEST_CASE("labels as people save them read like the clean list", "[detectors]") {
    const std::string text = GENERATE("a\nb\na\nb", "topic\r\n\"a\"\r\nb,\r\n a\r\nb\r\n\r\n",
                                      "a\rb\r\ra\rb\r", "sep=;\nNews of May\n\ntopic\na\nb\na\nb\n");
    const ScratchFolder folder;
    CAPTURE(text);
    CHECK(queries::read_labels(folder.write("labels.csv", text), 4) ==
          std::vector<std::string>{"a", "b", "a", "b"});
}

TEST_CASE("a stray spelling of a class is refused, and a rare class is not", "[detectors]") {
    const ScratchFolder folder;
    CHECK_THROWS_WITH(queries::read_labels(folder.write("slip.csv", "art\nArt.\nart\n"), 3),
                      mentions("'Art.' comes only once"));
    CHECK(queries::read_labels(folder.write("letters.csv", "a\nA\na\nA\nb\n"), 5).size() == 5);
}

TEST_CASE("an accent is one letter however it is stored, and a look-alike is refused", "[detectors]") {
    const ScratchFolder folder;
    CHECK(queries::read_labels(folder.write("accents.csv", "caf\u00e9\ncafe\u0301\ncaf\xe9\n"), 3) ==
          std::vector<std::string>{"caf\u00e9", "caf\u00e9", "caf\xe9"});
    const std::string stray = GENERATE("\uff41rt", "a\u200brt", "art\u00a0");
    CHECK_THROWS_WITH(queries::read_labels(folder.write("wide.csv", "art\nart\n" + stray), 3),
                      mentions("may be 'art' mistyped"));
    CHECK_THROWS_WITH(queries::read_labels(folder.write("case.csv", "Été\nÉté\nété\n"), 3),
                      mentions("'été' comes only once"));
}

TEST_CASE("a missing label is refused, even if a heading makes up the count", "[detectors]") {
    const std::string text =
        GENERATE("a\nb\na\n\nb\n", "topic\na\nb\n\"\"\na\nb\n", "News\r\ntopic\r\na\r\n\r\nb\r\na\r\nb\r\n");
    const ScratchFolder folder;
    CAPTURE(text);
    CHECK_THROWS_WITH(queries::read_labels(folder.write("labels.csv", text), 5), mentions("line 4 is empty"));
}

TEST_CASE("1 and 1.0 are one class, and n/a is none", "[detectors]") {
    const ScratchFolder folder;
    CHECK(queries::read_labels(folder.write("labels.csv", "1\n1.0\n2.00\n2\n"), 4) ==
          std::vector<std::string>{"1", "1", "2", "2"});
    CHECK_THROWS_WITH(queries::read_labels(folder.write("labels.csv", "a\nn/a\nb\n"), 3),
                      mentions("line 2 is 'n/a'"));
    CHECK_THROWS_WITH(queries::read_labels(folder.write("labels.csv", "#why?\n#DIV/0!\n#2\n"), 3),
                      mentions("line 2 is '#DIV/0!'"));
}

} // namespace scalelaw::tests
