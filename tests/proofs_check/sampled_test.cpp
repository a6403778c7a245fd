#include "proofs_check/framework/sampled.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"

namespace scalelaw::tests {

using namespace proofs_check;

TEST_CASE("sampled checks pass near the replicates and fail away from them", "[sampled]") {
    // Mean 1 and deviation 0.01016, so that a draw lies within 0.0435 and the mean within 0.0076.
    std::vector<double> values(16, 0.99);
    values.resize(32, 1.01);
    Record record;
    const Checks check(record, 20);
    const auto passed = [&] { return record.checks.back().passed; };
    for (const char* text : {"1.04", "0.96", "1.0", "1"}) {
        check_printed_draw(check, "draw", values, PrintedNumber::parse(text));
        CHECK(passed());
    }
    for (const char* text : {"1.05", "0.955", "1.1", "2"}) {
        check_printed_draw(check, "draw", values, PrintedNumber::parse(text));
        CHECK_FALSE(passed());
    }
    CHECK(record.checks.back().value == "1.000 ± 0.010 (32 replicates), a draw in [0.957, 1.043]");
    for (const double theory : {1.007, 1.009}) {
        check_mean(check, "mean", values, {theory, theory});
        CHECK(passed() == (theory < 1.008));
    }
    for (const double bound : {0.999, 1.001}) {
        check_mean_above(check, "above", values, bound);
        CHECK(passed() == (bound < 1));
        check_mean_below(check, "below", values, bound);
        CHECK(passed() == (bound > 1));
    }
}

TEST_CASE("sampled claims depend on the seed and not on the threads", "[sampled]") {
    const auto checks = [](const std::string& seed, const std::string& threads) {
        return run_json(
            {"verify", "annulus.floor", "--seed", seed, "--threads", threads})["claims"][0]["checks"];
    };
    const auto serial = checks("7", "1");
    CHECK(checks("7", "3") == serial);
    CHECK(checks("8", "1") != serial);
}

} // namespace scalelaw::tests
