#include "numerics/persistence/summaries.hpp"
#include "numerics/random/stream.hpp"
#include "tests/support/catch.hpp"

#include <cmath>
#include <numeric>

namespace scalelaw::tests {
namespace {

using numerics::Diagram;

/// Tries every bijection of the diagrams, each padded with a diagonal slot for every bar of the other.
double exhaustive_bottleneck(const Diagram& a, const Diagram& b) {
    std::vector<std::size_t> match(a.size() + b.size());
    std::ranges::iota(match, 0);
    double best = numerics::never;
    do {
        double cost = 0;
        for (std::size_t i = 0; i < match.size(); ++i) {
            const std::size_t j = match[i];
            if (i < a.size() && j < b.size()) {
                cost = std::max({cost, std::abs(a[i].birth - b[j].birth), std::abs(a[i].death - b[j].death)});
            } else if (i < a.size() || j < b.size()) {
                cost = std::max(cost, (i < a.size() ? a[i] : b[j]).length() / 2);
            }
        }
        best = std::min(best, cost);
    } while (std::next_permutation(match.begin(), match.end()));
    return best;
}

} // namespace

TEST_CASE("summaries of a small diagram", "[summaries]") {
    const Diagram diagram{{0, 4}, {3, 5}, {1, 3}};
    CHECK(numerics::total_persistence(diagram) == 8);
    CHECK_THAT(numerics::persistence_entropy(diagram), WithinRel(1.5 * std::log(2), 1e-15));
    CHECK(numerics::persistence_entropy({}) == 0);
    const Eigen::ArrayXd landscape = numerics::first_landscape(diagram, Eigen::ArrayXd::LinSpaced(7, 0, 6));
    CHECK(std::vector(landscape.begin(), landscape.end()) == std::vector<double>{0, 1, 2, 1, 1, 0, 0});
}

TEST_CASE("the bottleneck distance is that of the best bijection", "[summaries]") {
    numerics::RandomStream random(numerics::Seed(1));
    const auto draw = [&](std::size_t most) {
        Diagram diagram(random.index(most + 1));
        for (numerics::Bar& bar : diagram) {
            bar.birth = static_cast<double>(random.index(6));
            bar.death = bar.birth + static_cast<double>(1 + random.index(12));
        }
        return diagram;
    };
    for (int trial = 0; trial < 150; ++trial) {
        const Diagram first = draw(3);
        const Diagram second = draw(4);
        CAPTURE(trial);
        CHECK(numerics::bottleneck_distance(first, second) == exhaustive_bottleneck(first, second));
    }
}

} // namespace scalelaw::tests
