#include "numerics/arrays/reader.hpp"
#include "numerics/arrays/row_source.hpp"
#include "tests/support/catch.hpp"

#include <fmt/format.h>
#include <sstream>

namespace scalelaw::tests {
namespace {

using numerics::Cloud;
using namespace std::string_literals;

Cloud cloud_from(const std::string& bytes) {
    std::istringstream input(bytes);
    return numerics::read_cloud(input, "data");
}

bool reads_as(const std::string& bytes, const Cloud& expected) {
    const Cloud cloud = cloud_from(bytes);
    return cloud.rows() == expected.rows() && cloud.cols() == expected.cols() && cloud == expected;
}

std::vector<double> distances_from(const std::string& bytes) {
    std::istringstream input(bytes);
    return numerics::read_distances(input, "data");
}

std::string npy_file(const std::string& type, const std::string& shape, const std::string& values,
                     bool fortran = false) {
    const std::string header = fmt::format("{{'descr': {}, 'fortran_order': {}, 'shape': {}, }}\n", type,
                                           fortran ? "True" : "False", shape);
    return "\x93NUMPY\1\0"s + static_cast<char>(header.size()) + '\0' + header + values;
}

} // namespace

TEST_CASE("a line end may fall anywhere in a block of the input", "[arrays]") {
    const std::string end = GENERATE("\n", "\r\n", "\r");
    for (std::size_t padding = 8185; padding < 8195; ++padding) {
        CAPTURE(end, padding);
        const std::string rows = fmt::format("{0}1,2{1}3,4{1}", std::string(padding, ' '), end);
        CHECK(reads_as(rows, Cloud{{1, 2}, {3, 4}}));
        CHECK_THROWS_WITH(cloud_from(rows + "5,x"), mentions("row 3: column 2"));
    }
}

TEST_CASE("tables as people save them read like the clean one", "[arrays]") {
    const std::string text =
        GENERATE("1.5,-2\n3,0.25\n", "1.5,-2\r\n3,0.25", "1.5,-2\r3,0.25\r",
                 "\xEF\xBB\xBF"
                 "1.5,-2\n3,0.25\n",
                 "x,y\n1.5,-2\n3,0.25\n", "Run 3 of the survey\n\nx,y\n1.5,-2\n\n3,0.25\n,\n\n",
                 "1.5\t-2\n3\t0.25\n", "  1.5   -2 \n3 \t 0.25\n", "1.5, -2,\n3,\t0.25,\n",
                 "1.5|-2\n3|0.25\n", "x\ty\n1\t1.5\t-2\n2\t3\t0.25\n", "id,x,y\n#1,1.5,-2\n\"#2\",3,0.25\n",
                 "id,x,y\n# 1,1.5,-2\n# 2,3,0.25\n", "sep=;\nx;y\n1,5;-2\n3;0,25\n", "1,5\t-2\n3\t0,25\n",
                 "1,5 -2\n3 0,25\n", "\"x, m\",\"y, m\"\n\"1,5\",\"-2\"\n\"3\",\"0,25\"\n",
                 "# x y\n+1.5 \u22122\n# note\n3e0 .25\n", ",0,1\n0,1.5,-2\n1,3,0.25\n",
                 "id,x,y\n7,1.5,-2\n8,3,0.25\n", "\"x\" \"y\"\n\"1\" 1.5 -2\n\"2\" 3 0.25\n",
                 "\"\",\"V1\",\"V2\"\n\"a\",1.5,-2\n\"b\",3,0.25\n");
    CAPTURE(text);
    CHECK(reads_as(text, Cloud{{1.5, -2}, {3, 0.25}}));
}

TEST_CASE("a bad table is refused with the place and the cause", "[arrays]") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "data: there is no row"},
        {"x,y\n1,2\n", "only one row"},
        {"x,y\n1,2\n3\n", "data, row 2 (line 3): the width is 1"},
        {"1,2\n3,4,5\n", "row 2: the width is 3"},
        {"1,2\n3,NaN\n", "row 2: column 2 is 'NaN'"},
        {"nan,nan\n3,4\n5,6\n", "row 1: column 1 is 'nan'"},
        {"1,2\n3,1e999\n", "column 2 is '1e999'"},
        {"1,2\n#N/A,4\n5,6\n", "column 1 is '#N/A'"},
        {"x;y\n1,5;2\n#NV;3\n2,5;4\n", "column 1 is '#NV'"},
        {"1,2\n\"#N/A\",4\n5,6\n", "#N/A"},
        {"x,y\n1,2\n,\n3,4\n", "row 2 (line 3): every cell is empty"},
        {"x\n\"\"\n1\n2\n", "row 1 (line 2): every cell is empty"},
        {"x,y\n4,1.5,2\n9,3.5,4\n", "one cell short"},
        {"x,y\n(1),(2)\n3,4\n5,6\n", "neither names nor plain numbers"},
        {"id,x\na,1\nb,2\nTotal,3\n", "row of totals"},
        {"1,2,3\n4,,6\n", "column 2 is empty"},
        {"1,2x\n3,4\n5,6\n", "line 1: column 2 is '2x'"},
        {",2\n3,4\n5,6\n", "line 1: column 1 is empty"},
        {"a,1,2\nb,3,4\n", "remove columns that are not coordinates"},
        {"0,1\n0.5,0.25\n1.5,2.5\n", "may be a header"},
        {"1,234\t5\n6\t7\n", "decimals or thousands"},
        {"1.234;5\n6,5;7\n", "both points and commas"},
        {"1,2\n3,\x1b[0m\n", "'\\x1b[0m'"},
        {"PK\3\4\0\0"s, "neither a .npy file nor UTF-8"}};
    for (const auto& entry : cases) {
        CAPTURE(entry.first);
        CHECK_THROWS_WITH(cloud_from(entry.first), mentions(entry.second));
    }
}

TEST_CASE("every layout and type of .npy gives the same numbers", "[arrays]") {
    const Cloud expected{{1, -2}, {3, 4}};
    CHECK(reads_as(npy_file("'|i1'", "(2, 2)", "\1\xFE\3\4"), expected));
    CHECK(reads_as(npy_file("'|i1'", "(2, 2)", "\1\3\xFE\4", true), expected));
    CHECK(reads_as(npy_file("'>i2'", "(2L, 2L)", "\0\1\xFF\xFE\0\3\0\4"s), expected));
    CHECK(reads_as(npy_file("'<f2'", "(2, 2)", "\0\x3C\0\xC0\0\x42\0\x44"s), expected));
    CHECK(reads_as(npy_file("'>f4'", "(2,)", "\x3F\x80\0\0\xC0\0\0\0"s), Cloud{{1.0}, {-2.0}}));
    CHECK(reads_as(npy_file("'<f8'", "(2, 1)", "\0\0\0\0\0\0\xF0\x3F\0\0\0\0\0\0\0\xC0"s),
                   Cloud{{1.0}, {-2.0}}));
}

TEST_CASE("a bad .npy file is refused with the cause", "[arrays]") {
    CHECK_THROWS_WITH(cloud_from(npy_file("'|O'", "(2,)", "pickle")), mentions("never unpickled"));
    CHECK_THROWS_WITH(cloud_from(npy_file("'<c8'", "(2,)", "")), mentions("complex"));
    CHECK_THROWS_WITH(cloud_from(npy_file("[('x', '<f8')]", "(2,)", "")), mentions("records"));
    CHECK_THROWS_WITH(cloud_from(npy_file("'|u1'", "(2, 2, 2)", "")), mentions("3 axes"));
    CHECK_THROWS_WITH(cloud_from(npy_file("'|u1'", "(2, 2)", "123")), mentions("row 2: the file is cut off"));
    CHECK_THROWS_WITH(cloud_from(npy_file("'|u1'", "(2, 2)", "12345")), mentions("more data follows"));
    CHECK_THROWS_WITH(cloud_from(npy_file("'<f2'", "(2,)", "\0\0\0\x7E"s)),
                      mentions("row 2: column 1 is NaN"));
    CHECK_THROWS_WITH(cloud_from(npy_file("'|u1'", "(9999999999, 9999999999)", "")), mentions("limit"));
    CHECK_THROWS_WITH(cloud_from(npy_file("'|u1'", "(134217729, 2)", "ab")), mentions("limit"));
    CHECK_THROWS_WITH(cloud_from(npy_file("'|u1'", "(134217728, 2)", "ab")), mentions("cut off"));
    const std::string whole = npy_file("'|u1'", "(2, 2)", "1234", true);
    for (std::size_t length = 0; length < whole.size(); ++length) {
        CHECK_THROWS_WITH(cloud_from(whole.substr(0, length)), mentions("data"));
    }
}

TEST_CASE("a point is delivered before the next line arrives", "[arrays]") {
    struct Pipe : std::stringbuf {
        using std::stringbuf::stringbuf;
        bool waited = false;
        int_type underflow() override {
            waited = true;
            return traits_type::eof();
        }
    } pipe(GENERATE("1,2\n", "1,2\r", "1,2\r\n3,"), std::ios::in);
    std::istream input(&pipe);
    const auto reader = numerics::open_rows(input, "pipe");
    std::vector<double> point;
    REQUIRE(reader->next(point));
    CHECK(point == std::vector<double>{1, 2});
    CHECK_FALSE(pipe.waited);
}

TEST_CASE("every layout of a distance matrix gives the same pairs", "[arrays]") {
    const std::string text =
        GENERATE("0,1,2,4\n1,0,3,5\n2,3,0,6\n4,5,6,0\n", "\n1,\n2,3,\n4,5,6,\n", "1\n2 3\n4 5 6\n",
                 "0\n1,0\n2,3,0\n4,5,6,0\n", "1,2,4\n3,5\n6\n", "0,1,2,4\n0,3,5\n0,6\n0\n",
                 "1\n2\n4\n3\n5\n6\n", "0,1,2,4\n0,0,3,5\n0,0,0,6\n0,0,0,0\n",
                 "0,0,0,0\n1,0,0,0\n2,3,0,0\n4,5,6,0\n", "0,1,2,4\n,0,3,5\n,,0,6\n,,,0\n",
                 "0,1,2,4\n2e-16,3,5\n0,6\n-1e-16\n", "0,1,2,4\n1.00001,0,3,5\n2,3,1e-4,6\n4,5,6,0\n",
                 ",a,b,c,d\na,0,1,2,4\nb,1,0,3,5\nc,2,3,0,6\nd,4,5,6,0\n");
    CAPTURE(text);
    CHECK(distances_from(text) == std::vector<double>{1, 2, 3, 4, 5, 6});
}

TEST_CASE("a huge distance for pairs that are not joined hides no other", "[arrays]") {
    CHECK(distances_from("1\n1e9,1\n1,1e9,1\n") == std::vector<double>{1, 1e9, 1, 1, 1e9, 1});
    CHECK(distances_from("0\n1,0\n1e9,1,1e-9\n") == std::vector<double>{1, 1e9, 1});
    CHECK_THROWS_WITH(distances_from("0,1,1e9\n2,0,3\n1e9,3,0\n"), mentions("not symmetric"));
}

TEST_CASE("what is not a distance matrix is refused", "[arrays]") {
    CHECK_THROWS_WITH(distances_from("0,1\n2,0\n"), mentions("not symmetric"));
    CHECK_THROWS_WITH(distances_from("1,2\n2,1\n"), mentions("diagonal"));
    CHECK_THROWS_WITH(distances_from("0,-1\n-1,0\n"), mentions("negative"));
    CHECK_THROWS_WITH(distances_from("0,1,2\n1,0,3\n"), mentions("needs 3 rows, not 2"));
    CHECK_THROWS_WITH(distances_from("0,1\n1,0\n1,1\n"), mentions("only 2 rows"));
    CHECK_THROWS_WITH(distances_from("1\n2,3\n4,5\n"), mentions("row 3: expected 3 distances"));
    CHECK_THROWS_WITH(distances_from("1\n2\n"), mentions("all pairs"));
}

TEST_CASE("one name above numbers with commas is not taken for a title", "[arrays]") {
    for (const char* text : {"price\n7,234\n9,345\n", "price\n1,5\n2,25\n", "price\n1,234.5\n2,000.0\n"}) {
        CAPTURE(text);
        CHECK_THROWS_WITH(reads_as(text, Cloud{}), mentions("may name one column"));
    }
    CHECK(reads_as("# corners\n1,5\n2,25\n", Cloud{{1, 5}, {2, 25}}));
    CHECK(reads_as("corners\n1,5\n2.5,25\n", Cloud{{1, 5}, {2.5, 25}}));
}

TEST_CASE("text in other columns loses no row", "[arrays]") {
    const auto rows_of = [](const std::string& text) {
        std::istringstream input(text);
        return numerics::read_table(input, "data").values.rows();
    };
    CHECK(rows_of("order,price,note\n#1,2.5,late\n#2,3.5,\n#3,4.5,\n") == 3);
    CHECK(rows_of("price,note\n2.5,late\n3.5,\"3,4\"\n") == 2);
    CHECK_THROWS_WITH(rows_of("price,note,days\n2.5,late,1\n3.5,\"very\nlate\",2\n"),
                      mentions("several lines"));
}

TEST_CASE("truth values are numbers, and pandas' column numbers a header", "[arrays]") {
    CHECK(reads_as("True,2\nFALSE,3\n", Cloud{{1, 2}, {0, 3}}));
    CHECK(reads_as("0,1,2\n0.5,1.0,1.5\n2.5,3.0,3.5\n", Cloud{{0.5, 1, 1.5}, {2.5, 3, 3.5}}));
}

} // namespace scalelaw::tests
