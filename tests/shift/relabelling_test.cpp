#include "shift/relabelling.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/instruction_sets.hpp"

#include "numerics/kernels/near_blocks.hpp"
#include <cmath>

namespace scalelaw::tests {

using numerics::Cloud;

namespace {

shift::PoolFeatures features_of(const Cloud& pool) {
    const shift::ColumnScales scales(pool);
    return {shift::column_features(pool, scales), shift::centralities(pool, scales)};
}

} // namespace

// Six points have 15 labellings with two marks, so 3000 draws, over two rounds, meet each about 200 times.
TEST_CASE("relabelling draws every labelling, evenly, and scores each by the definition", "[compare]") {
    const Cloud pool = numerics::RandomStream(numerics::Seed(1)).normal_cloud(6, 2);
    const numerics::DistanceShells shells(pool, shift::probe_bandwidths());
    const auto kernel = [&](int i, int j) {
        const double r = (pool.row(i) - pool.row(j)).norm() / shells.frame().unit;
        return shells.weight(shells.of(static_cast<float>(r * r)))(7);
    };
    const auto unbiased_mmd = [&](const std::vector<std::uint8_t>& marks) {
        double sum = 0;
        for (int i = 0; i < 6; ++i) {
            for (int j = 0; j < i; ++j) {
                const double side = static_cast<double>(std::ranges::count(marks, marks[i]));
                sum += 2 * kernel(i, j) / (marks[i] == marks[j] ? side * (side - 1) : -side * (6 - side));
            }
        }
        return sum;
    };
    auto marks = std::vector<std::uint8_t>{0, 0, 0, 0, 1, 1};
    on_each_instruction_set([&] {
        const auto evidence = shift::relabel({pool, shells.frame()}, shells, features_of(pool), {marks}, 3000,
                                             numerics::Seed(2))
                                  .statistic;
        CHECK_THAT(evidence.front().discrepancy(7), WithinAbs(unbiased_mmd(marks), 1e-6));
        std::ptrdiff_t accounted = 0;
        do {
            const double expected = unbiased_mmd(marks);
            const auto met = std::ranges::count_if(evidence, [&](const shift::Statistic& e) {
                return std::abs(e.discrepancy(7) - expected) < 1e-6;
            });
            CHECK(std::abs(met - 200) < 60); // 4.4 standard deviations
            accounted += met;
        } while (std::next_permutation(marks.begin(), marks.end()));
        CHECK(accounted == 3000);
    });
}

TEST_CASE("sums over every block of a large pool's graph are those over all pairs", "[compare]") {
    const Cloud pool = numerics::RandomStream(numerics::Seed(5)).normal_cloud(333, 2);
    const numerics::DistanceShells shells(pool, shift::probe_bandwidths());
    std::vector<std::uint8_t> marks(333);
    std::fill_n(marks.begin(), 100, 1);
    shift::PoolFeatures features = features_of(pool);
    const auto evidence = [&] {
        return shift::relabel({pool, shells.frame()}, shells, features, {marks}, 300, numerics::Seed(6))
            .statistic;
    };
    const auto dense = evidence();
    features.near_blocks = numerics::near_blocks(pool, 11);
    CHECK(std::ranges::equal(dense, evidence(), [](const auto& left, const auto& right) {
        return left.scan == right.scan && (left.discrepancy == right.discrepancy).all();
    }));
}

// 700 copies of one point overflow both the half-byte and the byte counters unless runs are split.
TEST_CASE("the vector and the plain path give the same evidence", "[compare]") {
    Cloud pool = numerics::RandomStream(numerics::Seed(3)).normal_cloud(1000, 5);
    pool.bottomRows(700).setZero();
    std::vector<std::uint8_t> marks(1000, 1);
    std::fill_n(marks.begin(), GENERATE(500, 900), 0);
    const numerics::DistanceShells shells(pool, shift::probe_bandwidths());
    on_each_instruction_set([&] {
        const auto result =
            shift::relabel({pool, shells.frame()}, shells, features_of(pool), {marks}, 1, numerics::Seed(4));
        const shift::Statistic plain = shift::observe(result.readings, {marks}).statistic;
        const shift::Features columns = features_of(pool).columns;
        const Eigen::ArrayXd sums = shift::sum_of(columns.bottomRows(std::ranges::count(marks, 1)));
        CHECK(result.statistic.front().column ==
              shift::column_evidence(shift::SumLaw(columns, {marks}).deviations(sums)));
        CHECK_THAT(result.statistic.front().scan, WithinAbs(plain.scan, 1e-3));
        CHECK((result.statistic.front().discrepancy - plain.discrepancy).abs().maxCoeff() < 1e-5);
    });
}

} // namespace scalelaw::tests
