#include "theory/shells/tube.hpp"

#include "numerics/numbers/interval.hpp"
#include "theory/shells/shells.hpp"

namespace scalelaw::theory {
namespace {

using numerics::Multivariate;

/// A law on [0,1], moved to [-length/2, length/2].
Moments centred_axis(const std::function<Rational(int)>& moment, const Rational& length) {
    const Moments unit{1, [=](const Exponents& exponents) { return moment(exponents[0]); }};
    return image_measure(unit, {Multivariate::coordinate(1, 0) * length + -length / 2});
}

} // namespace

Moments solid_tube(const Rational& length, const Rational& squared_radius) {
    return product_measure(centred_axis([](int k) { return Rational(1, k + 1); }, length),
                           radial_measure(2, ball_radius(2, squared_radius)));
}

Moments loops_along_tube(const Rational& length, const Rational& squared_radius, int loops, int shells,
                         int degree) {
    // The squared radius in a disk is uniform, so its Gauss rule serves the axis too.
    const RadialMoments along = tabulated_radius(exact_shell_moments(UniformBall{2}, loops, degree));
    const RadialMoments unit = tabulated_radius(exact_shell_moments(UniformBall{2}, shells, degree / 2));
    const RadialMoments across = [=](int k) { return unit(k) * numerics::power(squared_radius, k); };
    return product_measure(centred_axis(along, length), radial_measure(2, across));
}

} // namespace scalelaw::theory
