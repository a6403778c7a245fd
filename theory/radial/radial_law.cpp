#include "theory/radial/radial_law.hpp"

#include "numerics/numbers/interval.hpp"
#include "numerics/polynomials/polynomial.hpp"

#include <numeric>

namespace scalelaw::theory {
namespace {

/// start·(start + 2)···, with `count` factors
Integer alternate_product(int start, int count) {
    Integer product = 1;
    for (int k = 0; k < count; ++k) {
        product *= start + 2 * k;
    }
    return product;
}

int total_degree(const Exponents& exponents) {
    return std::accumulate(exponents.begin(), exponents.end(), 0);
}

} // namespace

RadialMoments shell_radius(const Rational& squared_radius) {
    return [=](int k) { return numerics::power(squared_radius, k); };
}

RadialMoments ball_radius(int dimension, const Rational& squared_radius) {
    return [=](int k) { return numerics::power(squared_radius, k) * dimension / (dimension + 2 * k); };
}

RadialMoments gaussian_radius(int dimension) {
    return [=](int k) { return Rational(alternate_product(dimension, k)); };
}

RadialMoments tabulated_radius(std::vector<Rational> moments) {
    return [moments = std::move(moments)](int k) { return moments.at(k); };
}

numerics::Multivariate symmetrised(const Exponents& exponents) {
    using numerics::Multivariate;
    const auto dimension = static_cast<int>(exponents.size());
    std::vector<Multivariate> map;
    map.reserve(dimension);
    for (int i = 0; i < dimension; ++i) {
        map.push_back(Multivariate::coordinate(dimension, i));
    }
    Multivariate p = Multivariate::monomial(exponents, map);
    for (Multivariate& axis : map) {
        axis = axis * Rational(-1);
        p = (p + p.at(map)) * Rational(1, 2);
        axis = axis * Rational(-1);
    }
    Multivariate mean = Multivariate::constant(dimension, 0);
    for (int shift = 0; shift < dimension; ++shift) {
        mean = mean + p.at(map) * Rational(1, dimension);
        std::rotate(map.begin(), map.begin() + 1, map.end());
    }
    return mean;
}

Rational sphere_moment(const Exponents& exponents) {
    // A standard normal vector is its own radius times U, and its coordinates are independent.
    Integer normal_moment = 1;
    for (const int exponent : exponents) {
        if (exponent % 2 == 1) {
            return 0;
        }
        normal_moment *= alternate_product(1, exponent / 2);
    }
    return {normal_moment,
            alternate_product(static_cast<int>(exponents.size()), total_degree(exponents) / 2)};
}

Moments radial_measure(int dimension, const RadialMoments& radius) {
    return {dimension, [=](const Exponents& exponents) {
                const Rational direction = sphere_moment(exponents);
                return direction == 0 ? direction : direction * radius(total_degree(exponents) / 2);
            }};
}

Moments polygon_measure(int vertices) {
    return {2, [=](const Exponents& exponents) {
                // With z = x + iy, x = (z + 1/z)/2 and y = (z - 1/z)/2i. Over the vertices z^m has mean 1
                // if their number divides m, and else 0.
                using numerics::Polynomial;
                const Polynomial shifted = pow(Polynomial{Rational(1, 2), 0, Rational(1, 2)}, exponents[0]) *
                                           pow(Polynomial{Rational(-1, 2), 0, Rational(1, 2)}, exponents[1]);
                Rational sum = 0;
                for (int k = 0; k < static_cast<int>(shifted.size()); ++k) {
                    sum += (k - total_degree(exponents)) % vertices == 0 ? shifted[k] : 0;
                }
                return exponents[1] % 4 == 0 ? sum : -sum; // For an odd power of y the sum is 0.
            }};
}

} // namespace scalelaw::theory
