#include "numerics/random/stream.hpp"
#include "shift/kernel_sums.hpp"
#include "tests/support/catch.hpp"

#include <cfloat>

namespace scalelaw::tests {

TEST_CASE("kernel sums are those of the pairs, taken one by one", "[monitor]") {
    using numerics::PackedPoints;
    const Eigen::Index first_rows = GENERATE(3, 32, 300);
    numerics::RandomStream random(numerics::Seed(5)[first_rows]);
    const numerics::Cloud pool = random.normal_cloud(first_rows + 37, 3);
    const numerics::DistanceShells shells(pool, shift::probe_bandwidths());
    const PackedPoints all(pool, shells.frame());
    const PackedPoints first(pool.topRows(first_rows), shells.frame());
    const PackedPoints second(pool.bottomRows(37), shells.frame());
    const shift::KernelSums sums(shells);
    const auto within = sums.within(all);
    const auto across = sums.across(first, second);

    const auto add = [](shift::ProbeReading& sum, const shift::BandTotals& kernel) {
        sum.mass += kernel;
        sum.squares += kernel.square();
    };
    // Each is a sum of under 400 terms of one sign.
    const auto agree = [](const shift::BandTotals& found, const shift::BandTotals& expected) {
        return ((found - expected).abs() <= 400 * DBL_EPSILON * expected).all();
    };
    numerics::DistanceRows distances(all, all);
    for (std::size_t point = 0; point < all.size(); ++point) {
        const bool in_first = point < first.size();
        shift::ProbeReading all_others;
        shift::ProbeReading other_side;
        for (std::size_t other = 0; other < all.size(); ++other) {
            const shift::BandTotals kernel =
                shells.weight(shells.of(distances.row(point)[other])).cast<double>();
            if (other != point) {
                add(all_others, kernel);
            }
            if ((other < first.size()) != in_first) {
                add(other_side, kernel);
            }
        }
        CAPTURE(first_rows, point);
        const auto& found = in_first ? across.at_first[point] : across.at_second[point - first.size()];
        CHECK(agree(found.mass, other_side.mass));
        CHECK(agree(found.squares, other_side.squares));
        CHECK(agree(within[point].mass, all_others.mass));
        CHECK(agree(within[point].squares, all_others.squares));
    }
}

} // namespace scalelaw::tests
