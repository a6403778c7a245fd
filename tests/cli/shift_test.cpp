#include "numerics/random/stream.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"

#include <fmt/format.h>

#include <iostream>
#include <sstream>

namespace scalelaw::tests {
namespace {

std::string normal_rows(int rows, std::uint64_t seed, double centre = 0, double width = 1) {
    numerics::RandomStream random{numerics::Seed(seed)};
    std::string text;
    for (int cell = 1; cell <= 3 * rows; ++cell) {
        text += fmt::format("{:.5f}{}", centre + width * random.normal(), cell % 3 == 0 ? '\n' : ',');
    }
    return text;
}

} // namespace

TEST_CASE("compare reports a shift and where it is", "[compare]") {
    const ScratchFolder folder;
    const std::string reference = folder.write("reference.csv", "x,y,z\n" + normal_rows(100, 1));
    const std::string sample = folder.write("sample.csv", normal_rows(85, 2) + normal_rows(15, 3, 1, 0.02));
    const auto shifted = run_json({"compare", reference, sample}, 1);
    CHECK(shifted["shift"] == true);
    CHECK(shifted["change"] == "excess");
    CHECK(shifted["scale"] < 0.1);
    CHECK(shifted["rows"][0] >= 85);
    CHECK_THAT(run_program({"compare", reference, sample}).out, mentions("Shift at level 0.05: p = 0.00"));
    CHECK(run_json({"compare", reference, sample, "--level", "1/500", "--reduce", "2"}, 1)["permutations"] ==
          9999);

    const auto same = run_json({"compare", reference, reference});
    CHECK(same["shift"] == false);
    CHECK(same["scale"].is_null());
    CHECK(same["rows"].empty());

    const std::string far = folder.write("far.csv", normal_rows(100, 4, 1000));
    CHECK(run_json({"compare", reference, far, "--permutations", "99"}, 1)["p_value"] == 0.01);
}

TEST_CASE("compare names what is wrong", "[compare]") {
    const ScratchFolder folder;
    const std::string good = folder.write("good.csv", normal_rows(10, 1));
    const auto with_sample = [&](const std::string& text) {
        return refusal({"compare", good, folder.write("bad.csv", text)});
    };
    CHECK_THAT(with_sample("1,2,3\n"), mentions("bad.csv"));
    CHECK_THAT(with_sample("1,2\n3,4\n"), mentions("bad.csv, row 1: 2 columns, but"));
    CHECK_THAT(with_sample("1,2,3\n4,nan,6\n"), mentions("bad.csv, row 2"));
    CHECK_THAT(with_sample("1,2,3\n4,1e200,6\n"), mentions("bad.csv, row 2"));
    CHECK_THAT(refusal({"compare", good, good, "--level", GENERATE("0", "1", "nan")}), mentions("--level"));
    CHECK_THAT(refusal({"compare", good, good, "--reduce", "4"}),
               mentions("--reduce must be a whole number from 1 to 3"));
    CHECK_THAT(refusal({"compare", good, good, "--permutations", "9"}), mentions("as low as the level"));
}

TEST_CASE("monitor prints a line a window, from a file or standard input", "[monitor]") {
    const ScratchFolder folder;
    const std::string reference = folder.write("reference.csv", normal_rows(300, 1));
    const std::string text = normal_rows(80, 2) + normal_rows(10, 3, 1, 0.02);
    const ProgramRun run = run_program({"monitor", reference, folder.write("stream.csv", text)});
    CHECK(run.status == 1);
    std::istringstream lines(run.out);
    int index = 0;
    for (std::string line; std::getline(lines, line); ++index) {
        const auto window = nlohmann::json::parse(line);
        CHECK(window["window"] == index);
        CHECK(window["score"].is_number());
        CHECK(window["alarm"] == (index == 2));
        CHECK((index < 2 || window["rows"][0] >= 80));
    }
    CHECK(index == 3);

    std::istringstream piped(text);
    std::streambuf* const terminal = std::cin.rdbuf(piped.rdbuf());
    const ProgramRun from_pipe = run_program({"monitor", reference, "-"});
    std::cin.rdbuf(terminal);
    CHECK(from_pipe.out == run.out);
}

TEST_CASE("monitor names what is wrong", "[monitor]") {
    const ScratchFolder folder;
    const std::string reference = folder.write("reference.csv", normal_rows(100, 1));
    CHECK_THAT(refusal({"monitor", reference, reference, "--window", "50"}), mentions("at most 10"));
    CHECK_THAT(refusal({"monitor", reference, reference, "--run-length", "1"}), mentions("--run-length"));
    CHECK_THAT(refusal({"monitor", reference, folder.write("narrow.csv", "1,2\n3,4\n")}),
               mentions("narrow.csv, row 1: 2 columns"));
    CHECK_THAT(refusal({"monitor", reference, folder.write("short.csv", normal_rows(7, 2))}),
               mentions("7 rows do not fill one window of 10"));
}

TEST_CASE("columns are matched by name, and identifiers and text are left out", "[compare]") {
    const ScratchFolder folder;
    numerics::RandomStream random(numerics::Seed(8));
    std::string first = "user_id,price,note,rate,step\n";
    std::string second = "rate,step,note,price,user_id\n";
    std::string moved = second;
    for (int row = 0; row < 250; ++row) {
        const double price = 1e3 * random.normal();
        const double rate = 1e-2 * random.normal();
        first += fmt::format("{},{},\"a, b\",{},{}\n", random.index(1000), price, rate, row);
        second += fmt::format("{},{},c,{},{}\n", rate, row + 250, price, 5000 + random.index(1000));
        moved += fmt::format("{},{},c,{},0\n", rate + 0.02, row, 1e3 * random.normal());
    }
    const std::string reference = folder.write("a.csv", first);
    const auto same = run_json({"compare", reference, folder.write("b.csv", second)});
    CHECK(same["columns_read"] == nlohmann::json{"price", "rate"});
    CHECK(same["left_out"].size() == 3);
    CHECK(same["rows_read"] == nlohmann::json{250, 250});
    CHECK(run_json({"compare", reference, folder.write("c.csv", moved)}, 1)["columns"] ==
          nlohmann::json{"rate"});
    CHECK(run_json({"compare", reference, folder.write("c.csv", moved), "--ignore", "rate"})["shift"] ==
          false);
    CHECK(run_json({"compare", reference, folder.write("b.csv", second), "--columns", "user_id,rate"},
                   1)["columns"][0] == "user_id");
    CHECK_THAT(refusal({"compare", reference, folder.write("d.csv", "cost,rate\n1,2\n3,4\n")}),
               mentions("'price'. Only in"));
    CHECK_THAT(refusal({"compare", reference, reference, "--ignore", "prize"}), mentions("a column 'prize'"));
    CHECK_THAT(refusal({"compare", reference, folder.write("e.csv", "price,rate\n1,2\n3,low\n")}),
               mentions("--ignore"));
}

TEST_CASE("the monitor reports a row with a missing value, and goes on", "[monitor]") {
    const ScratchFolder folder;
    const std::string stream = normal_rows(12, 2) + "1,NA,2\n,,\n" + normal_rows(16, 3);
    CHECK(run_json({"monitor", folder.write("reference.csv", normal_rows(300, 1)),
                    folder.write("stream.csv", stream)})["skipped_rows"] == nlohmann::json{12, 13});
}

} // namespace scalelaw::tests
