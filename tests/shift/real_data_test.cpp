#include "numerics/random/stream.hpp"
#include "shift/monitor.hpp"
#include "tests/support/catch.hpp"

#include <algorithm>
#include <cmath>

// Data as people have it: repeated, in mixed units, with outliers, or large.

namespace scalelaw::tests {

namespace {
using numerics::Cloud;
using numerics::RandomStream;
using numerics::Seed;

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
