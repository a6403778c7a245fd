#include "numerics/random/stream.hpp"
#include "shift/monitor.hpp"
#include "tests/support/catch.hpp"

namespace scalelaw::tests {

using numerics::Cloud;

// 4000 windows at a rate of 1/10 give 400 ± 19 alarms, and the 40 references add as much again.
TEST_CASE("the monitor raises false alarms at the rate asked for", "[monitor]") {
    const bool reduced = GENERATE(false, true);
    const Eigen::Index columns = reduced ? 40 : 3;
    int alarms = 0;
    for (std::uint64_t run = 0; run < 40; ++run) {
        numerics::RandomStream random(numerics::Seed(1)[run]);
        shift::Monitor monitor(random.normal_cloud(200, columns),
                               {.window = 16,
                                .run_length = 10,
                                .reduce = reduced ? std::optional(2) : std::nullopt,
                                .seed = run});
        for (int window = 0; window < 100; ++window) {
            alarms += monitor.check(random.normal_cloud(16, columns)).alarm() ? 1 : 0;
        }
    }
    CHECK(std::abs(alarms - 400) < 100);
}

TEST_CASE("the monitor points at the rows of a blob, and scores each window by itself", "[monitor]") {
    numerics::RandomStream random(numerics::Seed(2));
    shift::Monitor monitor(random.normal_cloud(600, 5));
    REQUIRE(monitor.window_rows() == 60);
    Cloud window = random.normal_cloud(60, 5);
    const double healthy_score = monitor.check(window).score;
    Cloud changed = window;
    changed.middleRows(20, 8) *= 0.05;
    const shift::WindowVerdict verdict = monitor.check(changed);
    REQUIRE(verdict.alarm());
    std::vector<std::size_t> rows = verdict.change.places.at(0).rows;
    std::ranges::sort(rows);
    CHECK(rows.size() >= 6);
    CHECK((rows.front() >= 20 && rows.back() < 28));
    CHECK(monitor.check(window).score == healthy_score);
    CHECK_THROWS_WITH(monitor.check(window.topRows(59)), mentions("60 rows of 5 columns"));
}

TEST_CASE("a constant reference alarms on any other value only", "[monitor]") {
    shift::Monitor monitor(Cloud::Ones(100, 2));
    CHECK_FALSE(monitor.check(Cloud::Ones(10, 2)).alarm());
    CHECK(monitor.check(Cloud::Zero(10, 2)).alarm());
}

TEST_CASE("the monitor accumulates a drift that no one window shows", "[monitor]") {
    numerics::RandomStream random(numerics::Seed(3));
    shift::Monitor monitor(random.normal_cloud(4000, 6), {.window = 50});
    shift::WindowVerdict verdict;
    // A window's mean moves by 1.4 of its deviations, and the slower average by 5.5 of its own.
    for (int index = 0; index < 30 && verdict.cause != shift::WindowVerdict::Cause::drift; ++index) {
        Cloud window = random.normal_cloud(50, 6);
        window.col(4).array() += 0.2;
        verdict = monitor.check(window);
    }
    CHECK(verdict.cause == shift::WindowVerdict::Cause::drift);
    CHECK(verdict.change.columns.at(0) == 4);
}

TEST_CASE("drift allows for windows whose means vary more than the reference showed", "[monitor]") {
    numerics::RandomStream random(numerics::Seed(5));
    shift::Monitor monitor(random.normal_cloud(500, 9), {.window = 50});
    int alarms = 0;
    for (int index = 0; index < 600; ++index) {
        // What the rows of a window share adds 70% to the variance of their mean.
        const Cloud window =
            random.normal_cloud(50, 9).rowwise() + std::sqrt(0.7 / 50) * random.normal_cloud(1, 9).row(0);
        const bool drifted = monitor.check(window).drift >= 1;
        alarms += index >= 100 && drifted ? 1 : 0;
    }
    CHECK(alarms <= 18);
}

TEST_CASE("an unlucky reference does not raise one false alarm over and over", "[monitor]") {
    numerics::RandomStream random(numerics::Seed(4));
    Cloud reference = random.normal_cloud(500, 9);
    // Its mean is off by χ² = 30 on 9 degrees of freedom, as that of one reference in 2000 is.
    reference.rowwise() -= reference.colwise().mean().eval();
    reference.col(0).array() += std::sqrt(30.0 / 500);
    shift::Monitor monitor(reference, {.window = 50});
    const auto drift_alarms = [&](int windows, double move) {
        int alarms = 0;
        for (int index = 0; index < windows; ++index) {
            Cloud window = random.normal_cloud(50, 9);
            window.col(1).array() += move;
            alarms += monitor.check(window).drift >= 1 ? 1 : 0;
        }
        return alarms;
    };
    drift_alarms(50, 0);
    // 3.5 are asked for, and a Poisson count of twice that mean passes 15 once in 400 times.
    CHECK(drift_alarms(500, 0) <= 15);

    // A move that the reference's error cannot explain is never taken for the new normal.
    drift_alarms(200, 0.6);
    CHECK(drift_alarms(50, 0.6) >= 10);
    drift_alarms(30, 0);
    CHECK(drift_alarms(100, 0) <= 5);
}

} // namespace scalelaw::tests
