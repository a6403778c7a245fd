#include "proofs_check/claims/topics.hpp"

#include "numerics/numbers/interval.hpp"
#include "theory/radial/products.hpp"
#include "theory/shells/shells.hpp"
#include "theory/shells/tube.hpp"

#include <fmt/format.h>

namespace scalelaw::proofs_check {
namespace {

using numerics::Moments;
using numerics::Multivariate;

// A disk of squared radius 2 has the covariance of the unit loop.
Moments the_tube() {
    return theory::solid_tube(4, 2);
}

Moments tube_loops(int loops, int shells) {
    return theory::loops_along_tube(4, 2, loops, shells, std::max(2 * loops, 4));
}

void separable_moments(const Checks& check, const Printed& /*paper*/, const Settings& /*settings*/) {
    const std::vector axis = {Multivariate::coordinate(3, 0)};
    check.for_all("the moments along the axis agree through 2b − 1, and part at 2b",
                  each_of("b", {1, 2, 3, 4, 5, 8, 16}), [&](int b) {
                      return equal(separating_degree(image_measure(tube_loops(b, 1), axis),
                                                     image_measure(the_tube(), axis), 2 * b),
                                   2 * b);
                  });
    check.headline("through 2b − 1", "through 2b − 1");
}

void separable_law(const Checks& check, const Printed& /*paper*/, const Settings& /*settings*/) {
    const Multivariate y = Multivariate::coordinate(3, 1);
    const Multivariate z = Multivariate::coordinate(3, 2);
    const Multivariate off_loop = y * y + z * z + Rational(-1);
    const Multivariate witness = off_loop * off_loop;
    const Checks gap = check.as(Role::shows_gap);
    gap.for_all("(y² + z² − 1)² has mean 0 on the loops", from_to("b", 2, 12),
                [&](int b) { return equal(witness.integral(tube_loops(b, 1)), 0); });
    gap.equals("its mean on the tube", witness.integral(the_tube()), Rational(1, 3));
    gap.for_all("the separating degree is 4, whatever b", from_to("b", 2, 12),
                [](int b) { return equal(separating_degree(tube_loops(b, 1), the_tube(), 4), 4); });

    check.as(Role::repairs)
        .for_all("k Gauss shells at each node agree through min(2b − 1, 4k − 1)",
                 from_to("b", 1, 6) * from_to("k", 1, 3), [](int b, int k) {
                     return equal(separating_degree(tube_loops(b, k), the_tube(), 2 * b),
                                  std::min(2 * b, 4 * k));
                 });
    check.headline("N ∝ b", "N = 4");
}

void torus_profile(const Checks& check, const Printed& /*paper*/, const Settings& /*settings*/) {
    const auto circle = [](const Rational& r) {
        return theory::radial_measure(2, theory::shell_radius(r * r));
    };
    const auto disk = [](const Rational& r) {
        return theory::radial_measure(2, theory::ball_radius(2, 2 * r * r));
    };
    const auto radii = each_of<Rational>("R", {2, 5}) * each_of<Rational>("r", {{7, 10}, {1, 3}});
    check.for_all("the tori first differ at degree 4, as their profiles do", radii,
                  [&](const Rational& major, const Rational& r) {
                      return equal(separating_degree(circle(r), disk(r), 4), 4) &&
                             equal(separating_degree(theory::revolved(circle(r), major),
                                                     theory::revolved(disk(r), major), 4),
                                   4);
                  });
    check.for_all("E z⁴ differs by r⁴/8", radii, [&](const Rational& major, const Rational& r) {
        return equal(theory::revolved(disk(r), major).of({0, 0, 4}) -
                         theory::revolved(circle(r), major).of({0, 0, 4}),
                     numerics::power(r, 4) / 8);
    });
    check.headline("degree 4", "degree 4");
}

void shells_reduction(const Checks& check, const Printed& /*paper*/, const Settings& /*settings*/) {
    const Multivariate x = Multivariate::coordinate(2, 0);
    const Multivariate y = Multivariate::coordinate(2, 1);
    const std::vector shear = {x * Rational(3) + y, y * Rational(1, 2) + Rational(1)};
    const Moments disk = theory::radial_measure(2, theory::ball_radius(2));
    const auto shells = from_to("b", 1, 3).with([](int b) {
        return theory::radial_measure(
            2, theory::tabulated_radius(theory::exact_shell_moments(theory::UniformBall{2}, b, 2 * b)));
    });
    check.for_all("b nested ellipses part from the filled one at degree 4b", shells,
                  [&](int b, const Moments& circles) {
                      return equal(
                          separating_degree(image_measure(circles, shear), image_measure(disk, shear), 4 * b),
                          4 * b);
                  });
    check.for_all(
        "b nested tori part from the solid one at degree 4b", shells, [&](int b, const Moments& circles) {
            return equal(separating_degree(theory::revolved(circles, 2), theory::revolved(disk, 2), 4 * b),
                         4 * b);
        });
    check.headline("N = Θ(b)", "N = 4b");
}

} // namespace

std::vector<Claim> symmetry_claims() {
    return {
        {.id = "shells.reduction",
         .section = "3",
         .statement = "The degree is of order b for elliptical and group-symmetric topology too, by "
                      "reduction to the radial case.",
         .method = "Exact mixed moments of the Gauss shells of a disk, under an affine map and turned about "
                   "an axis.",
         .run = shells_reduction},
        {.id = "separable.moments",
         .section = "3",
         .statement = "With b loops at the Gauss nodes of a tube's axis, the moments along the axis are the "
                      "tube's through order 2b − 1.",
         .method = "Unit loops, with the Gauss weights, against a solid tube of length 4. Exact moments.",
         .run = separable_moments},
        {.id = "separable.law",
         .section = "3",
         .statement = "Hence the degree needed is proportional to b for any axis-separable topology.",
         .method = "All mixed moments of that pair are compared exactly. The tube's radius is √2, which "
                   "matches the covariance; any other parts the pair at degree 2.",
         .correction = "Moments across the axis part that pair at degree 4 for every b. With k Gauss shells "
                       "at each node it does agree through min(2b − 1, 4k − 1).",
         .run = separable_law},
        {.id = "torus.profile",
         .section = "3",
         .statement = "A torus of revolution reduces to its profile: the tube's cycle is that of a circle "
                      "against a disk, which the fourth moment sees.",
         .method = "Exact mixed moments of the surface with tube radius r and of the solid with √2·r, each "
                   "uniform in the angle and over its profile.",
         .run = torus_profile},
    };
}

} // namespace scalelaw::proofs_check
