#include "experiments/shapes/sampled_kurtosis.hpp"
#include "tests/support/catch.hpp"

namespace scalelaw::tests {

using namespace experiments;

TEST_CASE("both expansions of kurtosis reduce to Mardia's mean for a normal law", "[shapes]") {
    const int d = GENERATE(1, 2, 3, 7);
    const double b = d * (d + 2);
    for (const KurtosisExpansion& expansion : {radial_kurtosis_expansion(d, theory::gaussian_radius(d)),
                                               two_cluster_kurtosis_expansion(d, 0, 1)}) {
        CHECK_THAT(expansion.population, WithinRel(b, 1e-14));
        CHECK_THAT(expansion.bias, WithinRel(-2 * b, 1e-13));
        CHECK(expansion.mean_at(50).contains(mean_normal_kurtosis(50, d)));
    }
}

TEST_CASE("two equal heaps on a line have kurtosis 1 in every sample", "[shapes]") {
    const KurtosisExpansion expansion = two_cluster_kurtosis_expansion(1, 3, 0);
    CHECK(expansion.population == 1);
    CHECK(expansion.bias == 0);
}

TEST_CASE("the stretch has the condition number asked for", "[shapes]") {
    numerics::RandomStream stream(numerics::Seed(1));
    const numerics::Cloud map = stretched(numerics::Cloud::Identity(3, 3), 4, stream);
    CHECK(map.transpose().lazyProduct(map).isApprox(Eigen::MatrixXd{{4, 0, 0}, {0, 1, 0}, {0, 0, 0.25}}));
}

} // namespace scalelaw::tests
