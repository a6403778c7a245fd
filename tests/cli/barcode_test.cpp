#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"

#include <cmath>

namespace scalelaw::tests {

TEST_CASE("barcode prints the bars of a square", "[barcode]") {
    const ScratchFolder folder;
    const std::string file = folder.write("square.csv", "x,y\n0,0\n1,0\n1,1\n0,1\n1,1\n");
    CHECK(run_program({"barcode", file}).out ==
          "H0: 4 bars\n  [0, inf)\n  [0, 1)\n  [0, 1)\n  [0, 1)\nH1: 1 bar\n  [1, 1.41421356)\n");
    const auto diagrams = run_json({"barcode", file, "--max-dim", "2"})["diagrams"];
    CHECK(diagrams.size() == 3);
    CHECK(diagrams[0][0][1].is_null());
    CHECK(diagrams[1][0][1] == std::sqrt(2.0));
    CHECK(run_json({"barcode", file, "--threshold", "1"})["diagrams"][1].dump() == "[[1.0,null]]");
}

TEST_CASE("barcode takes a distance matrix only when told to", "[barcode]") {
    const ScratchFolder folder;
    const std::string file = folder.write("cycle.txt", "0 .1 .3 .1\n.1 0 .1 .3\n.3 .1 0 .1\n.1 .3 .1 0\n");
    CHECK(run_json({"barcode", file, "--distances"})["diagrams"][1].dump() == "[[0.1,0.3]]");
    CHECK(run_json({"barcode", file, "--distances", "--threshold", "0.1"})["diagrams"][1].size() == 1);
    CHECK_THAT(refusal({"barcode", file}), mentions("add --distances"));
    CHECK(run_program({"barcode", file, "--points"}).status == 0);
}

TEST_CASE("barcode names what is wrong", "[barcode]") {
    const ScratchFolder folder;
    const std::string file = folder.write("line.csv", "1\n2\n4\n");
    CHECK_THAT(refusal({"barcode", file, "--max-dim", "3"}), mentions("--max-dim"));
    CHECK_THAT(refusal({"barcode", file, "--threshold", "nan"}), mentions("--threshold"));
    CHECK_THAT(refusal({"barcode", file, "--memory", "1e-9"}), mentions("past the limit of"));
    CHECK_THAT(refusal({"barcode", file + ".missing"}), mentions("line.csv.missing"));
    CHECK_THAT(refusal({"barcode", folder.write("gap.csv", "1,2\n3,nan\n")}), mentions("gap.csv, row 2"));
}

TEST_CASE("an infinite distance is an edge that never enters", "[barcode]") {
    const ScratchFolder folder;
    const auto bars = run_json({"barcode", "--distances",
                                folder.write("d.csv", "1\ninf,2\n3,inf,1.5\ninf,inf,inf,inf\n")})["diagrams"];
    CHECK(bars[0].size() == 5);
    CHECK(bars[0][1][1].is_null());
    CHECK(bars[1] == nlohmann::json::parse("[[3.0, null]]"));
}

} // namespace scalelaw::tests
