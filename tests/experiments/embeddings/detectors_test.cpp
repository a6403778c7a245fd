#include "experiments/embeddings/attacks.hpp"
#include "experiments/embeddings/detectors.hpp"
#include "numerics/statistics/moments.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/clouds.hpp"

#include <cmath>
#include <numbers>

namespace scalelaw::tests {
namespace {

using experiments::Detector;
using numerics::Cloud;

} // namespace

// A regular 12-gon of radius r has covariance 6r²/11·I, and one loop from its side to √3·r.
TEST_CASE("each detector has its closed form on regular polygons", "[detectors]") {
    const experiments::Battery battery({regular_polygon(12, 1)}, experiments::all_detectors());
    const std::vector<double> scores = battery.scores(regular_polygon(12, 2));
    const auto score = [&](Detector detector) { return scores[static_cast<std::size_t>(detector)]; };
    const double side = 2 * std::sin(std::numbers::pi / 12);
    const double life = std::sqrt(3) - side;
    CHECK_THAT(battery.median_distance(), WithinRel(std::sqrt(2), 1e-12));
    CHECK_THAT(score(Detector::covariance_drift), WithinRel(18 * std::sqrt(2) / 11, 1e-12));
    CHECK_THAT(score(Detector::mahalanobis), WithinRel(22.0 / 3, 1e-12));
    CHECK_THAT(score(Detector::mean_radius), WithinRel(std::sqrt(22.0 / 3), 1e-12));
    CHECK_THAT(score(Detector::neighbours), WithinRel(2 * std::sqrt(2), 1e-12));
    CHECK_THAT(score(Detector::kurtosis), WithinRel(121.0 / 36, 1e-12));
    CHECK(score(Detector::ks_radial) == 1);
    CHECK_THAT(score(Detector::total_persistence), WithinRel(2 * life, 1e-12));
    CHECK_THAT(score(Detector::entropy), WithinAbs(0, 1e-12));
    CHECK_THAT(score(Detector::bottleneck), WithinRel(life, 1e-12));
    CHECK_THAT(score(Detector::dtm_total), WithinRel(std::sqrt(3) - 2 * side, 1e-12));

    const std::vector<double> unchanged = battery.scores(regular_polygon(12, 1));
    for (const Detector detector : experiments::all_detectors()) {
        CAPTURE(name_of(detector));
        // Equal radii are ordered by rounding, which leaves the KS distance anywhere.
        if (tail_of(detector) == experiments::Tail::upper && detector != Detector::ks_radial) {
            CHECK_THAT(unchanged[static_cast<std::size_t>(detector)], WithinAbs(0, 1e-6));
            CHECK(score(detector) > 0.001);
        }
    }
}

TEST_CASE("each attack does what it says", "[detectors]") {
    numerics::RandomStream random(numerics::Seed(1));
    const Cloud window = random.normal_cloud(200, 4);
    const auto moved = [&](const Cloud& after) {
        return ((after - window).rowwise().norm().array() > 0).count();
    };
    const auto after = [&](experiments::Attack attack) { return attacked(window, attack, 2.6, random); };
    const auto covariance_gap = [&](const Cloud& points) {
        return (numerics::covariance(points) - numerics::covariance(window)).norm();
    };
    const auto kurtosis_gap = [&](const Cloud& points) {
        return std::abs(numerics::mardia_kurtosis(points) - numerics::mardia_kurtosis(window));
    };
    CHECK(moved(after(experiments::Attack::collapse)) == 70);
    CHECK(moved(after(experiments::Attack::off_manifold)) == 20);
    CHECK(moved(experiments::with_blob(window, 0.1, 0.035, random)) == 7);
    CHECK(moved(experiments::with_blob(window, 0.1, 0.001, random)) == 3);

    const Cloud preserved = after(experiments::Attack::covariance_preserving);
    CHECK(covariance_gap(preserved) < 1e-12);
    CHECK((numerics::mean_point(preserved) - numerics::mean_point(window)).norm() < 1e-12);
    CHECK(kurtosis_gap(after(experiments::Attack::adaptive)) < kurtosis_gap(preserved) / 10);
    const Cloud adapted = after(experiments::Attack::adaptive_converged);
    CHECK(kurtosis_gap(adapted) < kurtosis_gap(preserved) / 10);
    CHECK(covariance_gap(adapted) < covariance_gap(after(experiments::Attack::collapse)) / 10);
    const numerics::SquaredMmd mmd(window, {0.65});
    CHECK(mmd(after(experiments::Attack::mmd_aware))(0) < mmd(adapted)(0) / 2);
}

} // namespace scalelaw::tests
