#include "numerics/kernels/discrepancy.hpp"
#include "numerics/random/stream.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/instruction_sets.hpp"

#include <cmath>
#include <ranges>

namespace scalelaw::tests {
namespace {

using numerics::Cloud;

/// The V-statistic of a function of distance, by its definition and in double precision.
double plain_v_statistic(const Cloud& x, const Cloud& y, const std::function<double(double)>& kernel) {
    const auto mean = [&](const Cloud& a, const Cloud& b) {
        double sum = 0;
        for (Eigen::Index i = 0; i < a.rows(); ++i) {
            for (Eigen::Index j = 0; j < b.rows(); ++j) {
                sum += kernel((a.row(i) - b.row(j)).norm());
            }
        }
        return sum / static_cast<double>(a.rows() * b.rows());
    };
    return mean(x, x) + mean(y, y) - 2 * mean(x, y);
}

double plain_mmd(const Cloud& x, const Cloud& y, double bandwidth) {
    return plain_v_statistic(x, y, [&](double r) { return std::exp(-r * r / (2 * bandwidth * bandwidth)); });
}

} // namespace

// Three means of terms up to 1, each a few roundings of 6e-8 off, weighted 1, 1 and 2.
TEST_CASE("MMD and energy distance equal their definitions", "[kernels]") {
    const auto [rows, columns] =
        GENERATE(std::pair{1, 1}, std::pair{31, 3}, std::pair{33, 9}, std::pair{70, 40});
    const double offset = GENERATE(0.0, 1e6);
    CAPTURE(rows, columns, offset);
    numerics::RandomStream random(numerics::Seed(1)[rows]);
    const Cloud x = random.normal_cloud(45, columns).array() + offset;
    const Cloud y = 1.3 * random.normal_cloud(rows, columns).array() + offset;
    const std::vector<double> bandwidths{0.01, 1, 5};
    const double energy = -plain_v_statistic(x, y, [](double r) { return r; });
    std::vector<double> expected(std::from_range, std::views::transform(bandwidths, [&](double bandwidth) {
                                     return plain_mmd(x, y, bandwidth);
                                 }));
    on_each_instruction_set([&] {
        const Eigen::ArrayXd mmd = numerics::SquaredMmd(x, bandwidths)(y);
        for (Eigen::Index band = 0; band < mmd.size(); ++band) {
            CHECK_THAT(mmd(band), WithinAbs(expected[band], 1e-6));
        }
        CHECK_THAT(numerics::EnergyDistance(x)(y), WithinAbs(energy, 1e-6 * std::sqrt(x.cols())));
    });
}

TEST_CASE("the gradient of MMD matches central differences", "[kernels]") {
    numerics::RandomStream random(numerics::Seed(2));
    const Cloud target = random.normal_cloud(20, 3);
    const Cloud points = random.normal_cloud(13, 3);
    Cloud gradient = Cloud::Zero(13, 3);
    CHECK_THAT(numerics::mmd_objective(target, 0.7, 3)(points, gradient),
               WithinAbs(3 * plain_mmd(target, points, 0.7), 3e-6));
    for (Eigen::Index entry = 0; entry < points.size(); entry += 4) {
        Cloud step = Cloud::Zero(13, 3);
        step(entry) = 1e-5;
        const double slope =
            (plain_mmd(target, points + step, 0.7) - plain_mmd(target, points - step, 0.7)) / 2e-5;
        CHECK_THAT(gradient(entry), WithinAbs(3 * slope, 1e-6));
    }
}

TEST_CASE("discrepancies refuse clouds that do not fit", "[kernels]") {
    const Cloud x = Cloud::Identity(3, 3);
    CHECK_THROWS_WITH(numerics::SquaredMmd(x, {0}), mentions("above 0"));
    CHECK_THROWS_WITH(numerics::SquaredMmd(x, {1})(Cloud::Zero(3, 2)), mentions("same dimension"));
    CHECK_THROWS_WITH(numerics::EnergyDistance(Cloud()), mentions("empty"));
}

} // namespace scalelaw::tests
