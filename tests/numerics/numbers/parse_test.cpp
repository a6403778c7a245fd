#include "numerics/numbers/parse.hpp"
#include "tests/support/catch.hpp"

namespace scalelaw::tests {

using numerics::parse_number;

TEST_CASE("numbers are read exactly, with their last place", "[numbers]") {
    const auto [text, value, last_place] = GENERATE(table<std::string, Rational, Rational>({
        {"0.1", {1, 10}, {1, 10}},
        {"010", 10, 1},
        {"-0.960", {-24, 25}, {1, 1000}},
        {"−2.", -2, 1},
        {" +.5E+2 ", 50, 10},
        {"2.2e-4", {11, 50'000}, {1, 100'000}},
        {"16/3", {16, 3}, 0},
        {"1/0.5", 2, 0},
    }));
    CAPTURE(text);
    REQUIRE(parse_number(text));
    CHECK(parse_number(text)->value == value);
    CHECK(parse_number(text)->last_place == last_place);
}

TEST_CASE("what is not a finite number is not read", "[numbers]") {
    for (const char* text : {"", " ", ".", "-", "nan", "inf", "1e", "e5", "1/0", "1/2/3", "0x10", "1 2",
                             "1,5", "--1", "1e100001", "1e99999999999999999999"}) {
        CAPTURE(text);
        CHECK_FALSE(parse_number(text));
    }
}

} // namespace scalelaw::tests
