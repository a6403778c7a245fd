#include "numerics/parallel/parallel.hpp"
#include "numerics/random/stream.hpp"
#include "shift/compare.hpp"
#include "tests/support/catch.hpp"

#include <cmath>

namespace scalelaw::tests {
namespace {

using numerics::Cloud;
using numerics::RandomStream;
using numerics::Seed;

/// A normal cloud in 6 dimensions whose first rows are uniform in a ball around (0.5, ..., 0.5).
Cloud planted_cloud(Eigen::Index planted, double radius, RandomStream& random) {
    Cloud points = random.normal_cloud(300, 6);
    for (Eigen::Index row = 0; row < planted; ++row) {
        points.row(row) =
            points.row(row).normalized().array() * radius * std::pow(random.uniform(), 1.0 / 6) + 0.5;
    }
    return points;
}

} // namespace

TEST_CASE("compare keeps its level", "[compare]") {
    struct Case {
        Eigen::Index reference, sample, columns;
        bool ties;
        std::optional<Eigen::Index> reduce;
    };
    const Case healthy = GENERATE(Case{25, 25, 3, false, {}}, Case{4, 40, 2, false, {}},
                                  Case{30, 12, 2, true, {}}, Case{20, 10, 40, false, 2});
    CAPTURE(healthy.reference, healthy.sample);
    constexpr int trials = 500;
    int alarms = 0;
    for (std::uint64_t trial = 0; trial < trials; ++trial) {
        Cloud pool =
            RandomStream(Seed(1)[trial]).normal_cloud(healthy.reference + healthy.sample, healthy.columns);
        if (healthy.ties) {
            pool = pool.array().round();
        }
        const shift::CompareOptions options{
            .level = 0.2, .permutations = 99, .reduce = healthy.reduce, .seed = trial};
        alarms +=
            compare(pool.topRows(healthy.reference), pool.bottomRows(healthy.sample), options).shift ? 1 : 0;
    }
    CHECK(std::abs(alarms - 100) < 36); // Four standard deviations of the binomial count.
}

TEST_CASE("compare gives the scale, the mass and the rows of a blob", "[compare]") {
    const double radius = GENERATE(0.2, 0.8);
    RandomStream random(Seed(2));
    const Cloud healthy = random.normal_cloud(300, 6);
    const Cloud changed = planted_cloud(24, radius, random);
    const bool in_sample = GENERATE(true, false);
    const auto result = in_sample ? shift::compare(healthy, changed)
                                  : shift::compare(changed, healthy, {.independent = true});
    REQUIRE(result.change.places.size() == 1);
    CHECK(result.p_value == 0.001);
    CHECK(result.change.places.at(0).is_in_sample() == in_sample);
    // The median of 24 radii has a relative standard error of 1/(6·√24), or 0.034.
    CHECK_THAT(result.change.places.at(0).scale, WithinRel(radius, 0.15));
    CHECK_THAT(result.change.places.at(0).mass, WithinAbs(0.08, 0.02));
    const auto& rows = result.change.places.at(0).rows;
    CHECK(std::ranges::count_if(rows, [](std::size_t row) { return row < 24; }) >= 22);
    CHECK(rows.size() <= 27);
}

TEST_CASE("repeated rows in both clouds do not hide a broad shift", "[compare]") {
    RandomStream random(Seed(3));
    const Cloud reference = planted_cloud(30, 0, random);
    Cloud sample = planted_cloud(30, 0, random);
    sample.bottomRows(270).col(0).array() += 0.6;
    const auto result = shift::compare(reference, sample, {.independent = true});
    REQUIRE(result.shift);
    CHECK(result.change.places.at(0).scale > 1);
}

TEST_CASE("a short reference against a long sample loses nothing to rounding", "[compare]") {
    RandomStream random(Seed(6));
    const Cloud few = random.normal_cloud(12, 3).array() + 1.2;
    const Cloud many = random.normal_cloud(3000, 3);
    CHECK(shift::compare(few, many, {.permutations = 199}).p_value <= 0.01);
    CHECK(shift::compare(many, few, {.permutations = 199}).p_value <= 0.01);
}

TEST_CASE("compare depends neither on the threads nor on the unit and origin", "[compare]") {
    RandomStream random(Seed(4));
    const Cloud x = random.normal_cloud(150, 4);
    const Cloud y = random.normal_cloud(130, 4);
    const double p_value = shift::compare(x, y).p_value;
    for (const int threads : {1, 3}) {
        numerics::with_threads(threads, [&] { CHECK(shift::compare(x, y).p_value == p_value); });
    }
    CHECK(shift::compare(x * 0x1p-600, y * 0x1p-600).p_value == p_value);
    // Rounding may move a pair into the next shell, and so swap two close labellings.
    CHECK_THAT(shift::compare(x.array() + 1e6, y.array() + 1e6).p_value, WithinAbs(p_value, 0.005));
}

TEST_CASE("compare handles degenerate clouds", "[compare]") {
    CHECK(shift::compare(Cloud::Ones(5, 2), Cloud::Ones(7, 2)).p_value == 1);
    CHECK(shift::compare(Cloud::Zero(2, 1), Cloud::Ones(2, 1)).p_value > 0.1);
    Cloud mostly_zero = Cloud::Zero(250, 1);
    mostly_zero.bottomRows(50).setOnes();
    CHECK(shift::compare(mostly_zero, mostly_zero, {.independent = true}).p_value > 0.5);
    const auto apart =
        shift::compare(mostly_zero.topRows(200), mostly_zero.bottomRows(50), {.permutations = 99});
    CHECK(apart.p_value == 0.01);
    CHECK(apart.change.places.at(0).scale == 0);
    CHECK(apart.change.places.at(0).mass == 1);

    RandomStream random(Seed(5));
    Cloud with_outlier = random.normal_cloud(60, 3);
    with_outlier(7, 1) = 1e140;
    CHECK(shift::compare(with_outlier, random.normal_cloud(60, 3).array() + 2).p_value == 0.001);
    with_outlier(7, 1) = std::nan("");
    CHECK_THROWS_WITH(shift::compare(with_outlier, with_outlier), mentions("the reference, row 8"));
    CHECK_THROWS_WITH(shift::compare(Cloud::Zero(499'999, 1), Cloud::Zero(2, 1)),
                      mentions("limit of 500000"));
}

} // namespace scalelaw::tests
