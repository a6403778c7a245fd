#include "theory/radial/kurtosis.hpp"

#include "numerics/core/errors.hpp"
#include "numerics/numbers/interval.hpp"

namespace scalelaw::theory {

using numerics::Multivariate;

Rational mardia_kurtosis(const Moments& measure) {
    // Gram-Schmidt on 1, x₁, ..., x_d: the squared Mahalanobis radius is the sum of the squared residuals,
    // each over its variance.
    const int dimension = measure.dimension;
    std::vector<std::pair<Multivariate, Rational>> residuals = {{Multivariate::constant(dimension, 1), 1}};
    Multivariate squared_radius = Multivariate::constant(dimension, 0);
    for (int i = 0; i < dimension; ++i) {
        Multivariate residual = Multivariate::coordinate(dimension, i);
        for (const auto& [earlier, variance] : residuals) {
            residual = residual + earlier * (-(residual * earlier).integral(measure) / variance);
        }
        const Rational variance = (residual * residual).integral(measure);
        if (variance == 0) {
            throw numerics::InputError("Mardia's kurtosis needs a covariance that is not singular");
        }
        squared_radius = squared_radius + residual * residual * (1 / variance);
        residuals.emplace_back(residual, variance);
    }
    return (squared_radius * squared_radius).integral(measure);
}

Rational radial_kurtosis(int dimension, const RadialMoments& radius) {
    const Rational squared_mean = radius(1) * radius(1);
    return (1 + (radius(2) - squared_mean) / squared_mean) * dimension * dimension;
}

Moments symmetric_mixture(const Moments& component, const Rational& offset, const Rational& width) {
    const auto placed_at = [&](const Rational& centre) {
        std::vector<Multivariate> map;
        map.reserve(component.dimension);
        for (int i = 0; i < component.dimension; ++i) {
            map.push_back(Multivariate::coordinate(component.dimension, i) * width + (i == 0 ? centre : 0));
        }
        return image_measure(component, map);
    };
    return mixture(placed_at(-offset), placed_at(offset), Rational(1, 2));
}

Rational gaussian_mixture_kurtosis(int dimension, const Rational& offset, const Rational& width) {
    return dimension * (dimension + 2) -
           2 * numerics::power(offset * offset / (offset * offset + width * width), 2);
}

} // namespace scalelaw::theory
