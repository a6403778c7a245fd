#include "experiments/embeddings/bandwidth_rule.hpp"
#include "experiments/embeddings/experiment.hpp"
#include "numerics/statistics/summary.hpp"
#include "tests/support/catch.hpp"

namespace scalelaw::tests {
namespace {

using numerics::Seed;

experiments::Corpus corpus_of(const numerics::Cloud& points) {
    return {"made", points, std::vector<std::string>(points.rows())};
}

numerics::Cloud normal_embeddings() {
    return numerics::RandomStream(Seed(1)).normal_cloud(1500, 10);
}

} // namespace

TEST_CASE("the Gaussian null accepts a Gaussian and rejects a ring", "[detectors]") {
    numerics::Cloud points = normal_embeddings();
    const auto gaussian = gaussian_null_test(corpus_of(points), 12, 9, Seed(2));
    CHECK_THAT(numerics::summarise(gaussian.longest_bar).mean, WithinAbs(0.55, 0.3));
    points.leftCols(2) = 20 * points.leftCols(2).rowwise().normalized().eval();
    CHECK(gaussian_null_test(corpus_of(points), 2, 9, Seed(2)).longest_bar == std::vector{0.1, 0.1});
    CHECK(axes_for_variance(corpus_of(points), 0.9) == 2);
    CHECK(experiments::sign_test({0.1, 0.2, 0.3, 0.9}) == 5.0 / 16);
}

TEST_CASE("restoring the covariance hides from its drift but not from kurtosis", "[detectors]") {
    using enum experiments::Detector;
    const auto scores =
        score_attack(corpus_of(normal_embeddings()), experiments::Attack::covariance_preserving,
                     {covariance_drift, kurtosis}, {300, 300}, Seed(3));
    CHECK(scores.auc(covariance_drift) < 0.6); // 4.2 standard deviations above chance
    CHECK(scores.auc_estimate(kurtosis, Seed(3)["intervals"]).interval.low > 0.99);
}

TEST_CASE("MMD sees a blob at its own scale and not far from it", "[detectors]") {
    const experiments::Corpus corpus = corpus_of(normal_embeddings());
    const experiments::Blob blob{0.15, 0.035};
    const auto curve =
        bandwidth_curve(corpus, blob, {0.005, 0.15, 1.5}, 60, experiments::Overlap::shared_rows, Seed(4));
    CHECK(curve.best_bandwidth() == 0.15);
    CHECK(curve.auc[1] > 0.9);
    // No two points of the blob are more than a diameter apart.
    const double estimate = neighbour_excess_scale(corpus, blob, Seed(5));
    CHECK((estimate > blob.scale && estimate < 2.2 * blob.scale));
}

} // namespace scalelaw::tests
