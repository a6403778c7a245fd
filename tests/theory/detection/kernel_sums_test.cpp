#include "numerics/random/stream.hpp"
#include "tests/support/catch.hpp"
#include "theory/detection/kernel_sums.hpp"

#include <cfloat>

namespace scalelaw::tests {

TEST_CASE("kernel sums are those of the pairs, taken one by one", "[monitor]") {
    using numerics::PackedPoints;
    const Eigen::Index first_rows = GENERATE(3, 32, 300);
    numerics::RandomStream random(numerics::Seed(5)[first_rows]);
    const numerics::Cloud pool = random.normal_cloud(first_rows + 37, 3);
    const numerics::DistanceShells shells(pool, theory::probe_bandwidths());
    const PackedPoints all(pool, shells.frame());
    const PackedPoints first(pool.topRows(first_rows), shells.frame());
    const PackedPoints second(pool.bottomRows(37), shells.frame());
    const theory::KernelSums sums(shells);
    const auto within = sums.within(all);
    const auto across = sums.across(first, second);

    numerics::DistanceRows distances(all, all);
    for (std::size_t point = 0; point < all.size(); ++point) {
        const bool in_first = point < first.size();
        theory::BandTotals squares = theory::BandTotals::Zero();
        theory::BandTotals other_side = squares;
        for (std::size_t other = 0; other < all.size(); ++other) {
            const theory::BandTotals kernel =
                shells.weight(shells.of(distances.row(point)[other])).cast<double>();
            squares += kernel.square() * (other != point ? 1 : 0);
            other_side += kernel * ((other < first.size()) != in_first ? 1 : 0);
        }
        CAPTURE(first_rows, point);
        const auto& found = in_first ? across.at_first[point] : across.at_second[point - first.size()];
        // Each is a sum of under 400 terms of one sign.
        CHECK(((found.mass - other_side).abs() <= 400 * DBL_EPSILON * other_side).all());
        CHECK(((within[point].squares - squares).abs() <= 400 * DBL_EPSILON * squares).all());
    }
}

} // namespace scalelaw::tests
