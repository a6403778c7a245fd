#include "theory/radial/products.hpp"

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

Moments revolved(const Moments& profile, const Rational& major_radius) {
    const auto variable = [](int index) { return Multivariate::coordinate(4, index); };
    const Multivariate distance = variable(0) + major_radius;
    return image_measure(product_measure(profile, radial_measure(2, shell_radius())),
                         {distance * variable(2), distance * variable(3), variable(1)});
}

Moments plane_with_feature(const Moments& feature, const Rational& distance, const Rational& mass) {
    const Moments placed =
        image_measure(feature, {Multivariate::coordinate(2, 0) + distance, Multivariate::coordinate(2, 1)});
    return mixture(radial_measure(2, gaussian_radius(2)), placed, mass);
}

Interval relative_discrepancy(const Moments& first, const Moments& second, int degree, const Rational& unit) {
    Rational gap = 0;
    Rational size = 0;
    for (int total = 1; total <= degree; ++total) {
        for (const Exponents& exponents : numerics::monomials(first.dimension, total)) {
            const Rational scale = numerics::power(unit, total);
            const Rational moment = second.of(exponents) / scale;
            gap += numerics::power(first.of(exponents) / scale - moment, 2);
            size += moment * moment;
        }
    }
    return sqrt(numerics::enclose(gap / size));
}

} // namespace scalelaw::theory
