#include "proofs_check/claims/topics.hpp"

#include "numerics/numbers/interval.hpp"
#include "theory/radial/annulus.hpp"
#include "theory/radial/radial_law.hpp"

#include "numerics/numbers/decimal.hpp"
#include <fmt/format.h>

namespace scalelaw::proofs_check {
namespace {

void annulus_root(const Checks& check, const Printed& paper, const Settings& /*settings*/) {
    using numerics::Polynomial;
    const Interval a = theory::annulus_inner_radius();
    check.rounds_to("inner radius", a, paper["inner_radius"]);
    const Interval ratio =
        theory::uniform_radius_moment(a, 2) / numerics::power(theory::uniform_radius_moment(a, 1), 2);
    const theory::RadialMoments disk = theory::ball_radius(2);
    check.rounds_to("the disk's E R⁴/(E R²)²", disk(2) / (disk(1) * disk(1)), paper["disk_ratio"]);
    check.encloses("the annulus has that ratio", ratio, disk(2) / (disk(1) * disk(1)));
    const Polynomial quartic = theory::annulus_polynomial();
    check.that("the condition is 7a⁴ − 13a³ − 33a² − 13a + 7 = 0",
               equal(quartic * (7 / quartic[0]), Polynomial{7, -13, -33, -13, 7}));
    check.that("the quartic changes sign across the enclosure",
               less(quartic(numerics::to_rational(numerics::lower_end(a))) *
                        quartic(numerics::to_rational(numerics::upper_end(a))),
                    0));
}

void annulus_moments(const Checks& check, const Printed& paper, const Settings& /*settings*/) {
    const theory::RadialMoments disk = theory::ball_radius(2);

    check.encloses("E R² after dilation", theory::dilated_annulus_moment(1), disk(1));
    check.encloses("E R⁴ after dilation", theory::dilated_annulus_moment(2), disk(2));
    const Interval sixth = theory::dilated_annulus_moment(3);
    check.that("E R⁶ exceeds the disk's 1/4", less(disk(3), sixth), check.show(sixth));
    const auto matched =
        numerics::derived([](int parting) { return parting - 2; }, theory::annulus_separating_degree());
    check.rounds_to("highest even degree that agrees, by exact division by the quartic", matched,
                    paper["matched_order"]);
    check.headline("through " + paper["matched_order"].text, fmt::format("through {}", matched.value() + 1));
}

void annulus_covariance(const Checks& check, const Printed& /*paper*/, const Settings& /*settings*/) {
    const Rational disk = theory::ball_radius(2)(1);
    const Interval plain = theory::uniform_radius_moment(theory::annulus_inner_radius(), 1);
    check.as(Role::counterexample)
        .that("its E R² is below the disk's 1/2", less(plain, disk), check.show(plain));
    const Checks repair = check.as(Role::repairs);
    repair.that("the dilation", less(1, theory::annulus_dilation()), check.show(theory::annulus_dilation()));
    repair.encloses("E R² after it", theory::dilated_annulus_moment(1), disk);
    check.headline("E R² = 1/2", numerics::decimal(plain, 4));
}

} // namespace

std::vector<Claim> annulus_claims() {
    return {
        {.id = "annulus.root",
         .section = "3",
         .statement = "A plane annulus whose radius is uniform on [a, 1] has the disk's kurtosis at one "
                      "inner radius a*.",
         .method = "The condition is a palindromic quartic. Its root is enclosed from the closed form, and "
                   "the quartic's sign is taken exactly at both ends.",
         .run = annulus_root},
        {.id = "annulus.moments",
         .section = "3",
         .statement = "That annulus, at the disk's covariance, has every moment of the disk through order "
                      "four, yet it has a hole.",
         .method = "Both laws are radial, so they agree through degree 2k + 1 when E R², …, E R²ᵏ do. The "
                   "annulus is dilated to the disk's covariance first.",
         .run = annulus_moments},
        {.id = "annulus.covariance",
         .section = "3",
         .statement = "The annulus on [a*, 1] has the unit disk's covariance as it stands.",
         .method =
             "E R² is enclosed from its closed form, before and after the dilation that the paper omits.",
         .correction = "Its variance is 8% smaller. It must be dilated by 1.0416, which keeps its kurtosis "
                       "and its hole.",
         .run = annulus_covariance},
    };
}

} // namespace scalelaw::proofs_check
