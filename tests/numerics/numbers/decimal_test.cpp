#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/interval.hpp"
#include "numerics/numbers/parse.hpp"
#include "numerics/numbers/precision.hpp"
#include "tests/support/catch.hpp"

#include <random>

namespace scalelaw::tests {

using namespace numerics;

TEST_CASE("decimals are rounded, and laid out by size", "[numbers]") {
    CHECK(decimal(Rational(2, 3), 4) == "0.6667");
    CHECK(decimal(Rational(-1, 8000), 2) == "-0.00013");
    CHECK(decimal(Rational(1, 80'000), 3) == "1.25e-5");
    CHECK(decimal(Rational(9996, 10), 3) == "1.00e3");
    CHECK(decimal(Rational(120), 3) == "120");
    CHECK(decimal(Rational(0), 3) == "0");
    CHECK(exact_text(Rational(-3, 40)) == "-0.075");
    CHECK(exact_text(power(Rational(1, 10), 30)) == "1e-30");
    CHECK(exact_text(Rational(16, 3)) == "16/3");
}

TEST_CASE("a decimal is within half a place of its value", "[numbers]") {
    std::mt19937_64 random(2);
    for (int trial = 0; trial < 300; ++trial) {
        const Rational value(static_cast<long>(random()) >> (random() % 60),
                             1 + (random() >> (random() % 60)));
        const auto written = parse_number(decimal(value, 1 + static_cast<int>(random() % 30)));
        CAPTURE(value);
        CHECK(2 * abs(written->value - value) <= written->last_place);
    }
}

TEST_CASE("no digit is printed that an interval leaves open", "[numbers]") {
    const WorkingPrecision precision(30);
    const Interval wide = span_of(enclose(Rational(12'344, 10'000)), enclose(Rational(12'346, 10'000)));
    CHECK_THROWS_AS(decimal(wide, 4), PrecisionTooLow);
    CHECK(known_digits(wide, 10) == "1.23");
    CHECK(known_digits(span_of(-1, 1), 10) == "[-1.0, 1.0]");
    CHECK_THROWS_AS(decimal(Interval(1) / span_of(-1, 1), 1), PrecisionTooLow);
}

TEST_CASE("a printed enclosure of 1/3 still contains it", "[numbers]") {
    const WorkingPrecision precision(100);
    const std::string text = enclosure_text(enclose(Rational(1, 3)), 100);
    const std::size_t comma = text.find(',');
    const Rational low = parse_number(text.substr(1, comma - 1))->value;
    const Rational high = parse_number(text.substr(comma + 1, text.size() - comma - 2))->value;
    CHECK((low < Rational(1, 3) && Rational(1, 3) < high));
    CHECK(high - low == power(Rational(1, 10), 100));
}

} // namespace scalelaw::tests
