#include "theory/radial/annulus.hpp"

#include "numerics/numbers/interval.hpp"
#include "numerics/numbers/precision.hpp"
#include "theory/radial/radial_law.hpp"

namespace scalelaw::theory {

numerics::Polynomial annulus_polynomial(int dimension) {
    if (dimension < 2) {
        throw numerics::InputError("an annulus with the ball's kurtosis needs dimension 2 or more");
    }
    const numerics::Polynomial a{0, 1};
    const RadialMoments ball = ball_radius(dimension);
    return uniform_radius_moment(a, 2) * (ball(1) * ball(1)) - pow(uniform_radius_moment(a, 1), 2) * ball(2);
}

Interval annulus_inner_radius(int dimension) {
    // The quartic reads the same backwards, so it is a quadratic in s = a + 1/a.
    const numerics::Polynomial quartic = annulus_polynomial(dimension);
    const Rational half_linear = quartic[1] / quartic[0] / 2;
    const Rational constant = quartic[2] / quartic[0] - 2;
    const Interval s =
        sqrt(numerics::enclose(half_linear * half_linear - constant)) - numerics::enclose(half_linear);
    return 2 / (s + sqrt(s * s - 4));
}

Interval annulus_dilation(int dimension) {
    return sqrt(numerics::enclose(ball_radius(dimension)(1)) /
                uniform_radius_moment(annulus_inner_radius(dimension), 1));
}

Interval dilated_annulus_moment(int k, int dimension) {
    return numerics::power(annulus_dilation(dimension), 2 * k) *
           uniform_radius_moment(annulus_inner_radius(dimension), k);
}

numerics::Graded<int> annulus_separating_degree(int dimension) {
    const numerics::Polynomial a{0, 1};
    const RadialMoments ball = ball_radius(dimension);
    // A moment agrees if its difference, as a polynomial in a, is a multiple of the one that a solves.
    const auto agrees = [&](int k) {
        const numerics::Polynomial difference = uniform_radius_moment(a, k) * numerics::power(ball(1), k) -
                                                pow(uniform_radius_moment(a, 1), k) * ball(k);
        return difference.is_zero() || (difference % annulus_polynomial(dimension)).is_zero();
    };
    int k = 1;
    while (agrees(k)) {
        ++k;
    }
    if (numerics::contains(dilated_annulus_moment(k, dimension), ball(k))) {
        throw numerics::PrecisionTooLow("the annulus and the ball could not be told apart");
    }
    return numerics::decided(2 * k);
}

} // namespace scalelaw::theory
