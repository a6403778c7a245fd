#include "theory/radial/products.hpp"

#include "numerics/numbers/interval.hpp"

namespace scalelaw::theory {

using numerics::Multivariate;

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
