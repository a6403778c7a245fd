#include "numerics/core/errors.hpp"
#include "numerics/random/stream.hpp"
#include "shift/monitor.hpp"
#include "tests/support/catch.hpp"

#include <cmath>

// Rows whose order matters.

namespace scalelaw::tests {

namespace {
using numerics::Cloud;
using numerics::RandomStream;
using numerics::Seed;

Cloud autoregression(Eigen::Index rows, double correlation, RandomStream& random) {
    Cloud points = random.normal_cloud(rows, 4);
    for (Eigen::Index row = 1; row < rows; ++row) {
        points.row(row) =
            correlation * points.row(row - 1) + std::sqrt(1 - correlation * correlation) * points.row(row);
    }
    return points;
}

Cloud with_resent_rows(Eigen::Index rows, RandomStream& random) {
    Cloud points = random.normal_cloud(rows, 4);
    for (Eigen::Index row = 0; row + 5 <= rows; ++row) {
        if (random.uniform() < 0.01) {
            points.middleRows(row, 5).rowwise() = points.row(row).eval();
            row += 4;
        }
    }
    return points;
}

} // namespace

// At a rate of 0.06, 100 trials give 6 ± 2.4 alarms.
TEST_CASE("compare keeps its level where dependent sources take turns", "[compare]") {
    constexpr Eigen::Index sources = 3;
    int alarms = 0;
    for (std::uint64_t trial = 0; trial < 100; ++trial) {
        RandomStream random(Seed(9)[trial]);
        const auto draw = [&] {
            Cloud points(600, 4);
            for (Eigen::Index source = 0; source < sources; ++source) {
                points(Eigen::seqN(source, 200, sources), Eigen::indexing::all) =
                    autoregression(200, 0.6, random).array() + static_cast<double>(source % 2);
            }
            return points;
        };
        const Cloud reference = draw();
        alarms += shift::compare(reference, draw(), {.permutations = 99, .seed = trial}).shift ? 1 : 0;
    }
    CHECK(alarms < 16);
}

// At a rate of 0.06, 300 trials give 18 ± 4 alarms. Without blocks these streams give over 150.
TEST_CASE("compare keeps its level on dependent and on resent rows", "[compare]") {
    const double correlation = GENERATE(0.0, 0.5, 0.8);
    CAPTURE(correlation);
    int alarms = 0;
    for (std::uint64_t trial = 0; trial < 300; ++trial) {
        RandomStream random(Seed(1)[trial]);
        const auto draw = [&] {
            return correlation > 0 ? autoregression(correlation > 0.5 ? 800 : 300, correlation, random)
                                   : with_resent_rows(300, random);
        };
        const Cloud reference = draw();
        alarms += shift::compare(reference, draw(), {.permutations = 199, .seed = trial}).shift ? 1 : 0;
    }
    CHECK(alarms < 32);
}

TEST_CASE("a monitor of dependent rows keeps its rate, and still sees a gross change at once", "[monitor]") {
    int alarms = 0;
    for (std::uint64_t run = 0; run < 10; ++run) {
        RandomStream random(Seed(2)[run]);
        shift::Monitor monitor(autoregression(600, 0.5, random), {.run_length = 20, .seed = run});
        for (int window = 0; window < 40; ++window) {
            alarms += monitor.check(autoregression(60, 0.5, random)).alarm() ? 1 : 0;
        }
        CHECK(monitor.check(autoregression(60, 0.5, random).array() + 3).alarm());
    }
    CHECK(alarms < 45); // 20 are asked for, and the references differ.
}

// Bursts of 5 rows share 6% of their variance. Taken for independent rows, these pairs of files give
// about 105 alarms; at a rate of 0.07 they give 70 ± 8.
TEST_CASE("compare keeps its level on faint bursts", "[compare]") {
    int alarms = 0;
    int in_blocks = 0;
    for (std::uint64_t trial = 0; trial < 1000; ++trial) {
        RandomStream random(Seed(12)[trial]);
        const auto draw = [&] {
            Cloud points = random.normal_cloud(200, 8);
            for (Eigen::Index row = 0; row < points.rows(); row += 5) {
                points.middleRows(row, 5).rowwise() += 0.25 * random.normal_cloud(1, 8).row(0);
            }
            return points;
        };
        const Cloud reference = draw();
        const auto result = shift::compare(reference, draw(), {.permutations = 99, .seed = trial});
        alarms += result.shift ? 1 : 0;
        in_blocks += result.blocks.length >= 5 ? 1 : 0;
    }
    CHECK(alarms < 95);
    CHECK(in_blocks > 600);
}

// At a rate of 0.07, 400 trials give 28 ± 5 alarms.
TEST_CASE("compare keeps its level when a dependent reference has been shuffled", "[compare]") {
    int alarms = 0;
    for (std::uint64_t trial = 0; trial < 400; ++trial) {
        RandomStream random(Seed(15)[trial]);
        const Cloud ordered = autoregression(600, 0.5, random);
        const Cloud reference = ordered(random.permutation(600), Eigen::indexing::all);
        const Cloud sample = autoregression(600, 0.5, random);
        alarms += shift::compare(reference, sample, {.permutations = 99, .seed = trial}).shift ? 1 : 0;
        if (trial == 0) {
            CHECK(shift::compare(reference, sample.array() + 1).shift);
        }
    }
    CHECK(alarms < 44);
}

TEST_CASE("a shuffled reference does not hide the stream's dependence from a monitor", "[monitor]") {
    int alarms = 0;
    for (std::uint64_t run = 0; run < 10; ++run) {
        RandomStream random(Seed(13)[run]);
        shift::Monitor monitor(random.normal_cloud(1500, 4), {.run_length = 20, .seed = run});
        for (int window = 0; window < 40; ++window) {
            alarms += monitor.check(autoregression(150, 0.5, random)).alarm() ? 1 : 0;
        }
        const shift::WindowVerdict verdict = monitor.check(autoregression(150, 0.5, random).array() + 2);
        CHECK(verdict.alarm());
        CHECK(verdict.blocks.period > 2);
    }
    CHECK(alarms < 45); // 20 are asked for, and the references differ.
}

TEST_CASE("a change that comes in bursts goes on raising alarms", "[monitor]") {
    const int start = GENERATE(0, 5);
    CAPTURE(start);
    RandomStream random(Seed(14));
    shift::Monitor monitor(random.normal_cloud(2000, 4));
    for (int index = 0; index < 40; ++index) {
        Cloud window = random.normal_cloud(200, 4);
        const bool changed = index >= start;
        if (changed) {
            window.middleRows(50, 20) = 0.05 * window.middleRows(50, 20).array() + 1;
        }
        const shift::WindowVerdict verdict = monitor.check(window);
        CHECK(verdict.blocks.period == 1);
        CHECK((verdict.alarm() || !changed));
    }
}

TEST_CASE("too few independent stretches are refused with the cause", "[compare]") {
    RandomStream random(Seed(3));
    Cloud by_class = random.normal_cloud(200, 4);
    by_class.bottomRows(100).array() += 3;
    CHECK_THROWS_WITH(shift::compare(by_class, by_class), mentions("--independent"));
    CHECK_FALSE(shift::compare(by_class, by_class, {.independent = true}).shift);
    CHECK_THROWS_WITH(shift::Monitor(autoregression(300, 0.98, random)),
                      mentions("too few independent stretches"));
}

TEST_CASE("a sample is refused if its shift may be dependence that the reference hides", "[compare]") {
    RandomStream random(Seed(16));
    const Cloud ordered = autoregression(300, 0.97, random);
    const Cloud reference = ordered(random.permutation(300), Eigen::indexing::all);
    CHECK_THROWS_WITH(shift::compare(reference, autoregression(300, 0.97, random)),
                      mentions("in a sample of 300"));
    CHECK_FALSE(shift::compare(reference, ordered).shift);

    Cloud trend = random.normal_cloud(300, 4);
    trend.colwise() += Eigen::VectorXd::LinSpaced(300, 0, 20);
    CHECK(shift::compare(random.normal_cloud(300, 4), trend).shift);
}

// At a rate of 0.07, 200 trials give 14 ± 4 alarms.
TEST_CASE("compare keeps its level when a dependent reference has been thinned", "[compare]") {
    int alarms = 0;
    for (std::uint64_t trial = 0; trial < 200; ++trial) {
        RandomStream random(Seed(17)[trial]);
        const Cloud reference =
            autoregression(4000, 0.8, random)(Eigen::seqN(0, 1000, 4), Eigen::indexing::all);
        const Cloud sample = autoregression(1000, 0.8, random);
        alarms += shift::compare(reference, sample, {.permutations = 99, .seed = trial}).shift ? 1 : 0;
    }
    CHECK(alarms < 26);
}

// Taken for dependence, they leave so few rows that they are found in about one trial of ten.
TEST_CASE("a change in clumps all through a sample is not taken for dependence", "[compare]") {
    int found = 0;
    for (std::uint64_t trial = 0; trial < 40; ++trial) {
        RandomStream random(Seed(18)[trial]);
        Cloud sample = random.normal_cloud(500, 9);
        for (Eigen::Index row = 20; row < sample.rows(); row += 100) {
            sample.middleRows(row, 10) *= 0.05;
            sample.middleRows(row, 10).rowwise() += random.normal_cloud(1, 9).row(0);
        }
        found += shift::compare(random.normal_cloud(500, 9), sample, {.permutations = 99}).shift ? 1 : 0;
    }
    CHECK(found >= 28);
}

// 2 alarms are asked for. Windows that are taken for independent rows raise one in most runs.
TEST_CASE("a monitor learns a stream's dependence from its first window", "[monitor]") {
    int alarms = 0;
    for (std::uint64_t run = 0; run < 40; ++run) {
        RandomStream random(Seed(19)[run]);
        shift::Monitor monitor(random.normal_cloud(1000, 4), {.run_length = 20, .seed = run});
        alarms += monitor.check(autoregression(100, 0.7, random)).alarm() ? 1 : 0;
    }
    CHECK(alarms < 8);
}

TEST_CASE("a monitor uses every row again if only its first window was dependent", "[monitor]") {
    RandomStream random(Seed(23));
    shift::Monitor monitor(random.normal_cloud(1000, 4), {.run_length = 5});
    CHECK(monitor.check(autoregression(100, 0.8, random)).blocks.period > 1);
    for (int window = 0; window < 3; ++window) {
        monitor.check(random.normal_cloud(100, 4));
    }
    CHECK(monitor.blocks().period == 1);
}

TEST_CASE("rare and wild values are not taken for a stream's dependence", "[monitor]") {
    RandomStream random(Seed(20));
    const auto draw = [&](Eigen::Index rows) {
        Cloud points = random.normal_cloud(rows, 4);
        points.col(2) = (points.col(2).array() > 2.3).cast<double>();
        points.col(3) = (3 * points.col(3)).array().exp();
        return points;
    };
    shift::Monitor monitor(draw(1000), {.run_length = 20});
    for (int window = 0; window < 35; ++window) {
        CHECK(monitor.check(draw(100)).blocks.period == 1);
    }
}

TEST_CASE("a change that no dependence could explain is a shift, however smooth the sample", "[compare]") {
    RandomStream random(Seed(21));
    const Cloud reference = random.normal_cloud(400, 4);
    const Eigen::ArrayXd time = Eigen::ArrayXd::LinSpaced(300, 0, 75);
    Cloud cycle = random.normal_cloud(300, 4);
    cycle.col(0).array() += 3 * time.sin();
    CHECK(shift::compare(reference, cycle).shift);

    Cloud trend_and_unit = random.normal_cloud(300, 4);
    trend_and_unit.col(0).array() += time / 4;
    trend_and_unit.col(1) /= 1000;
    CHECK(shift::compare(reference, trend_and_unit).shift);
    CHECK(shift::compare(reference, autoregression(300, 0.98, random).array() + 100).shift);
}

// At a rate of 0.08, 300 trials give 24 ± 5 alarms.
TEST_CASE("a short sample shows its dependence by its steps", "[compare]") {
    int alarms = 0;
    int refusals = 0;
    for (std::uint64_t trial = 0; trial < 300; ++trial) {
        RandomStream random(Seed(22)[trial]);
        const Cloud reference = random.normal_cloud(400, 4);
        const Cloud sample = autoregression(60, 0.5, random);
        try {
            alarms += shift::compare(reference, sample, {.permutations = 99, .seed = trial}).shift ? 1 : 0;
        } catch (const numerics::InputError&) {
            ++refusals;
        }
    }
    CHECK(alarms < 40);
    CHECK(refusals < 30);
}

} // namespace scalelaw::tests
