#include "experiments/shapes/homology.hpp"
#include "numerics/random/replicates.hpp"
#include "proofs_check/claims/topics.hpp"
#include "proofs_check/framework/sampled.hpp"

#include <fmt/format.h>

#include <cmath>
#include <fmt/ranges.h>

namespace scalelaw::proofs_check {
namespace {

using Betti = std::vector<int>;

void check_betti(const Checks& check, const std::string& shape, const experiments::MeasuredHomology& found,
                 const Betti& expected) {
    check.that(fmt::format("{}: β = ({})", shape, fmt::join(expected, ", ")),
               equal(found.betti, expected) && found.resolved(),
               fmt::format("({}) from {} points, over [{:.3f}, {:.3f}]", fmt::join(found.betti.value(), ", "),
                           found.points, 2 * found.mesh, 4 * found.mesh));
}

void shells_homology(const Checks& check, const Printed& /*paper*/, const Settings& /*settings*/) {
    for (const int count : {1, 2, 3}) {
        const auto found = experiments::shells_and_ball(2, count);
        check_betti(check, fmt::format("shells, d = 2, b = {}", count), found.hollow, {count, count});
        check_betti(check, "disk at that mesh", found.solid, {1, 0});
    }
    const auto found = experiments::shells_and_ball(3, 2);
    check_betti(check, "shells, d = 3, b = 2", found.hollow, {2, 0, 2});
    check_betti(check, "ball at that mesh", found.solid, {1, 0, 0});
    check.headline("b against 0", "b against 0");
}

void separable_homology(const Checks& check, const Printed& /*paper*/, const Settings& /*settings*/) {
    for (const int count : {1, 2, 3, 4}) {
        const auto found = experiments::loops_and_tube(count);
        check_betti(check, fmt::format("loops, b = {}", count), found.hollow, {count, count});
        check_betti(check, "solid tube", found.solid, {1, 0});
    }
    check.headline("b against 0", "b against 0");
}

void torus_homology(const Checks& check, const Printed& /*paper*/, const Settings& /*settings*/) {
    const auto profiles = experiments::torus_profiles();
    const auto tori = experiments::torus_and_solid();
    check_betti(check, "circle profile", profiles.hollow, {1, 1});
    check_betti(check, "torus", tori.hollow, {1, 2, 1});
    check_betti(check, "disk profile", profiles.solid, {1, 0});
    check_betti(check, "solid torus", tori.solid, {1, 1, 0});
    check.headline("profile's hole", "(2,1) vs (1,0)");
}

void linked_homology(const Checks& check, const Printed& /*paper*/, const Settings& /*settings*/) {
    const experiments::CirclePair linked = experiments::circle_pair(true);
    const experiments::CirclePair apart = experiments::circle_pair(false);
    const double link = std::abs(linked.linking_number);
    check.that("the linking numbers are 1 and 0",
               less(std::abs(link - 1), 1e-9) && less(std::abs(apart.linking_number), 1e-9),
               fmt::format("{:.9f} and {:.9f}", link, std::abs(apart.linking_number)));
    check_betti(check, "linked circles", linked.homology, {2, 2, 0});
    check_betti(check, "unlinked circles", apart.homology, {2, 2, 0});
    const double distance = numerics::bar_by_bar_distance(linked.below_separation, apart.below_separation);
    check.that("below the separation the barcodes are equal", less(distance, 1e-12),
               fmt::format("they differ by {:.0e}", distance));
    check.headline("equal Betti", "equal Betti");
}

void scale_homology(const Checks& check, const Printed& /*paper*/, const Settings& settings) {
    constexpr double long_bar = 0.5;
    for (const double scale : {0.5, 0.25, 0.12, 0.06, 0.03}) {
        for (const bool ring : {true, false}) {
            const std::string name =
                fmt::format("{} at ε = {}, longest bar over ε", ring ? "ring" : "disk", scale);
            const auto bars = numerics::replicate(
                numerics::Seed(settings.seed)[name], settings.replicates,
                [&](auto& stream) { return experiments::relative_feature_bar(scale, ring, stream); });
            (ring ? check_mean_above : check_mean_below)(check, name, bars, long_bar);
        }
    }
    check.headline("loop persists", "to ε = 0.03");
}

void stray_points(const Checks& check, const Printed& /*paper*/, const Settings& /*settings*/) {
    for (const int corners : {10, 100, 1000}) {
        const experiments::StrayPointEffect effect = experiments::stray_point_effect(corners);
        const double n = corners;
        const double closed_form = 4 * (n * n + n - 1) / (n * n * (n + 1));
        check.that(fmt::format("n = {}: b changes by 4(n² + n - 1)/(n³ + n²)", corners),
                   less(std::abs(effect.kurtosis_change - closed_form), 1e-12),
                   fmt::format("{:.8f}", effect.kurtosis_change));
    }
    check.headline("vanishes", "as 4/n in b");
}

void stray_barcode(const Checks& check, const Printed& /*paper*/, const Settings& /*settings*/) {
    for (const int corners : {30, 100, 300}) {
        const double death = experiments::stray_point_effect(corners).loop_death;
        check.as(Role::counterexample)
            .that(fmt::format("n = {}: the loop dies at 1, not near √3", corners),
                  less(std::abs(death - 1), 1e-12), fmt::format("{:.12f}", death));
    }
    const experiments::StrayPointEffect effect = experiments::stray_point_effect(300);
    check.as(Role::repairs)
        .that("n = 300: in the DTM filtration the loop's length changes by under a fifth",
              less(std::abs(effect.dtm_length_ratio - 1), 0.2),
              fmt::format("a ratio of {:.3f}", effect.dtm_length_ratio));
    check.headline("vanishes", "√3 becomes 1");
}

constexpr const char* net_method =
    " With δ the mesh of a regular sample, the bars that span [2δ, 4δ] are counted; by interleaving these "
    "are the shape's Betti numbers if its Rips complex is unchanged up to 4δ, which must be below its gaps "
    "and the scale at which its holes fill.";

} // namespace

std::vector<Claim> homology_claims() {
    const auto on_nets = [](const char* shapes) { return std::string(shapes) + net_method; };
    return {
        {.id = "shells.homology",
         .section = "3",
         .statement = "One barcode shows all b holes of the Gauss shells, and none in the ball.",
         .method = on_nets("b = 1, 2, 3 in the plane and b = 2 in space."),
         .run = shells_homology},
        {.id = "separable.homology",
         .section = "3",
         .statement = "The b loops at the Gauss nodes of a tube have b classes in H1, and the tube none.",
         .method = on_nets("Unit loops of 120 points against the solid tube of length 4, for b ≤ 4."),
         .run = separable_homology},
        {.id = "torus.homology",
         .section = "3",
         .statement = "The tube cycle of a torus of revolution is the hole of its profile.",
         .method =
             on_nets("Radii 2 and 0.7 on a 34 × 20 grid, against the solid torus of tube radius 0.7·√2."),
         .run = torus_homology},
        {.id = "linked.homology",
         .section = "3",
         .statement = "Ordinary persistence does not see whether two cycles are linked.",
         .method =
             on_nets("Two unit circles of 120 points a distance 1 apart, linked and unlinked (inferred). "
                     "Above that distance the barcodes reflect the pairs' different geometry."),
         .run = linked_homology},
        {.id = "scale.homology",
         .section = "3",
         .statement = "As a ring shrinks and its moments approach a disk's, its loop persists at its own "
                      "scale.",
         .method = "A standard normal plane cloud with 12% of its points on a ring or a disk of radius ε "
                   "about (3, 0). Inferred: 1000 points, five scales from 0.5 to 0.03, and the barcode of "
                   "the points within 1.5ε of the centre. A loop is a mean longest bar above ε/2.",
         .run = scale_homology},
        {.id = "stray.vanishing",
         .section = "3",
         .statement = "A perturbation of measure zero vanishes from the moments as the sample grows.",
         .method = "The paper gives no protocol. A null set is almost surely never sampled; here one point "
                   "is forced in, at the centre of n points of a circle (inferred). Its effect on kurtosis "
                   "vanishes as 4/n.",
         .run = stray_points},
        {.id = "stray.barcode",
         .section = "3",
         .statement = "It vanishes from the barcode too.",
         .method = "The clouds of stray.vanishing, in the Rips filtration and in the DTM filtration.",
         .correction =
             "One point at the centre of a circle moves the loop's death from √3 to 1, however many points "
             "the circle has. A filtration that weighs mass, such as DTM, is needed to keep the loop.",
         .run = stray_barcode},
    };
}

} // namespace scalelaw::proofs_check
