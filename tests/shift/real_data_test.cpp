#include "numerics/random/stream.hpp"
#include "shift/monitor.hpp"
#include "tests/support/catch.hpp"

#include <algorithm>
#include <cmath>

// Data as people have it: dependent, repeated, in mixed units, with outliers, or large.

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

std::vector<std::size_t> sorted(std::vector<std::size_t> rows) {
    std::ranges::sort(rows);
    return rows;
}

} // namespace

TEST_CASE("popular values among continuous ones are not taken for resent rows", "[compare][monitor]") {
    // Three tenths of the rows are spread over so many values, all above the median.
    const std::size_t values = GENERATE(3, 120);
    CAPTURE(values);
    RandomStream random(Seed(8));
    const auto draw = [&](Eigen::Index rows, double popular_share) {
        Cloud points = random.normal_cloud(rows, 1);
        for (double& value : points.reshaped()) {
            value = random.uniform() < popular_share
                        ? static_cast<double>(1 + random.index(values)) / static_cast<double>(values)
                        : value;
        }
        return points;
    };
    const Cloud reference = draw(2000, 0.3);
    shift::Monitor monitor(reference);
    int alarms = 0;
    int shifts = 0;
    for (int window = 0; window < 20; ++window) {
        alarms += monitor.check(draw(200, 0.3)).alarm() ? 1 : 0;
        shifts += shift::compare(reference, draw(200, 0.3), {.permutations = 99}).shift ? 1 : 0;
    }
    // At the rates 0.01 and 0.05, either bound is passed less than once in 900 times.
    CHECK(alarms <= 3);
    CHECK(shifts <= 5);
    CHECK(shift::compare(reference, draw(2000, 0), {.permutations = 99}).shift);
}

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

// 400 windows should give 4 alarms, and at twice that rate pass 18 once in 1500 times.
TEST_CASE("rare counts raise no more alarms than asked, and a stuck column still does", "[monitor]") {
    RandomStream random(Seed(10));
    const auto draw = [&](Eigen::Index rows) -> Cloud {
        return Cloud::NullaryExpr(rows, 150, [&](Eigen::Index /*row*/, Eigen::Index column) {
            return column < 149 && random.uniform() < std::pow(column + 2, -1.4) ? 1.0 : 0.0;
        });
    };
    shift::Monitor monitor(draw(600), {.window = 60});
    int alarms = 0;
    for (int window = 0; window < 400; ++window) {
        alarms += monitor.check(draw(60)).alarm() ? 1 : 0;
    }
    CHECK(alarms <= 18);
    Cloud changed = draw(60);
    changed.col(149).head(15).setOnes();
    CHECK(monitor.check(changed).alarm());
}

TEST_CASE("resent rows count once, although other rows are equal by chance", "[compare]") {
    RandomStream random(Seed(11));
    const Cloud corpus = random.normal_cloud(1000, 4);
    const auto draw = [&] {
        Cloud points(500, 4);
        for (auto row : points.rowwise()) {
            row = corpus.row(static_cast<Eigen::Index>(random.index(1000)));
        }
        return points;
    };
    const Cloud reference = draw();
    Cloud sample = draw();
    sample.topRows(6).rowwise() = random.normal_cloud(1, 4).row(0);
    CHECK(shift::compare(reference, sample, {.permutations = 99}).repeated_rows >= 5);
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

// Bursts of 5 rows share a twentieth of their variance. Taken for independent rows, these pairs of files give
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
    RandomStream random(Seed(14));
    shift::Monitor monitor(random.normal_cloud(2000, 4));
    for (int index = 0; index < 40; ++index) {
        Cloud window = random.normal_cloud(200, 4);
        const bool changed = index >= 5;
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

TEST_CASE("the result does not depend on mixed units", "[compare]") {
    RandomStream random(Seed(4));
    const Cloud x = random.normal_cloud(200, 3);
    const Cloud y = random.normal_cloud(200, 3);
    const auto p_value = [&](double first, double last) {
        const Eigen::Vector3d units(first, 1, last);
        return shift::compare(x * units.asDiagonal(), y * units.asDiagonal()).p_value;
    };
    CHECK(p_value(0x1p20, 0x1p-9) == p_value(0x1p-30, 0x1p7));
}

TEST_CASE("scattered outliers are found, and are the rows given", "[compare]") {
    const std::size_t count = GENERATE(7, 10, 25);
    RandomStream random(Seed(5)[count]);
    const Cloud reference = random.normal_cloud(500, 30).rowwise().normalized();
    Cloud sample = random.normal_cloud(500, 30).rowwise().normalized();
    const std::vector<std::size_t> rows = sorted(random.choose(count, 500));
    sample(rows, Eigen::indexing::all) *= 1000;
    const auto places = shift::compare(reference, sample).change.places;
    REQUIRE(places.size() == 1);
    CHECK(places[0].kind == shift::Place::Kind::outliers);
    CHECK(sorted(places[0].rows) == rows);
}

TEST_CASE("one wild row does not take a principal axis", "[compare]") {
    RandomStream random(Seed(6));
    Cloud sample = random.normal_cloud(200, 10).array() + 1;
    sample(3, 2) = 1e20;
    CHECK(shift::compare(random.normal_cloud(200, 10), sample, {.reduce = 1}).p_value == 0.001);
}

TEST_CASE("every planted cluster is a place, in a small pool and in a large one", "[compare]") {
    const Eigen::Index rows = GENERATE(500, 4000);
    RandomStream random(Seed(7));
    Cloud sample = random.normal_cloud(rows, 6);
    for (Eigen::Index cluster = 0; cluster < 3; ++cluster) {
        sample.middleRows(20 * cluster, 20) *= 0.05;
        sample.middleRows(20 * cluster, 20).col(cluster).array() += 1.5;
    }
    std::vector<std::size_t> clusters;
    for (const shift::Place& place : shift::compare(random.normal_cloud(rows, 6), sample).change.places) {
        clusters.push_back(place.rows.at(0) / 20);
        CHECK(std::ranges::count_if(place.rows,
                                    [&](std::size_t row) { return row / 20 == clusters.back(); }) >= 17);
    }
    CHECK(sorted(clusters) == std::vector<std::size_t>{0, 1, 2});
}

TEST_CASE("a large pool shows a faint broad change that no column has", "[compare]") {
    RandomStream random(Seed(8));
    const Cloud reference = random.normal_cloud(4000, 3);
    Cloud sample = random.normal_cloud(4000, 3);
    CHECK(shift::compare(reference, sample).p_value > 0.01);
    sample.col(1) = 0.2 * sample.col(0) + std::sqrt(0.96) * sample.col(1);
    CHECK(shift::compare(reference, sample).p_value <= 0.005);
}

} // namespace scalelaw::tests
