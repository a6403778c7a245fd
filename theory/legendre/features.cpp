#include "theory/legendre/features.hpp"

#include "numerics/core/errors.hpp"
#include "numerics/numbers/decimal.hpp"
#include "numerics/polynomials/polynomial.hpp"
#include "theory/contrast/law.hpp"
#include "theory/radial/radial_law.hpp"

#include <fmt/format.h>

namespace scalelaw::theory {
namespace {

/// Σ P_n(centre + scale·s), as a polynomial in s.
numerics::Polynomial local_legendre(int n, const std::vector<Rational>& centres, const Rational& scale) {
    const numerics::Polynomial legendre = numerics::legendre_polynomials(n).back();
    numerics::Polynomial sum;
    for (const Rational& centre : centres) {
        sum += numerics::compose(legendre, {centre, scale});
    }
    return sum;
}

} // namespace

long Features::count() const {
    std::size_t total = 0;
    for (const FeatureBlock& block : blocks) {
        total += block.x.size() * block.y.size();
    }
    return static_cast<long>(total);
}

Rational Features::clearance() const {
    require_scale(scale);
    Rational least = 1;
    for (const FeatureBlock& block : blocks) {
        for (const auto* centres : {&block.x, &block.y}) {
            for (const Rational& centre : *centres) {
                least = std::min(least, 1 - abs(centre));
            }
        }
    }
    if (count() == 0 || least < scale) {
        throw numerics::InputError(
            fmt::format("the features must fit in the square: the scale can be at most {} here",
                        numerics::exact_text(least)));
    }
    return least;
}

Features feature_at_origin(const Rational& scale) {
    return {scale, {{{0}, {0}}}};
}

Features features_on_grid(const Rational& scale, int count) {
    if (count < 1 || count > max_feature_count) {
        throw numerics::InputError(
            fmt::format("the count must be from 1 to {}, not {}", max_feature_count, count));
    }
    const int side = static_cast<int>(std::ceil(std::sqrt(count)));
    std::vector<Rational> line;
    line.reserve(side);
    for (int i = 0; i < side; ++i) {
        line.push_back(Rational(3 * i, 2 * std::max(side - 1, 1)) - Rational(3, 4));
    }
    Features features{scale, {{line, {line.begin(), line.begin() + count / side}}}};
    if (count % side > 0) {
        features.blocks.push_back({{line.begin(), line.begin() + count % side}, {line[count / side]}});
    }
    return features;
}

Rational shape_moment(FeatureShape shape, int a, int b) {
    const Rational ring = sphere_moment({a, b});
    const Rational disk = ring * ball_radius(2)((a + b) / 2);
    return shape == FeatureShape::ring ? ring : shape == FeatureShape::disk ? disk : ring - disk;
}

Rational legendre_mean(const Features& features, FeatureShape shape, int i, int j) {
    Rational sum = 0;
    for (const FeatureBlock& block : features.blocks) {
        const numerics::Polynomial across = local_legendre(i, block.x, features.scale);
        const numerics::Polynomial along = local_legendre(j, block.y, features.scale);
        for (int a = 0; a < static_cast<int>(across.size()); a += 2) {
            for (int b = 0; b < static_cast<int>(along.size()); b += 2) {
                sum += across[a] * along[b] * shape_moment(shape, a, b);
            }
        }
    }
    return sum / features.count();
}

Rational exact_squared_norm(const Features& features, FeatureShape shape, int degree) {
    Rational sum = 0;
    for (int i = 0; i <= degree; ++i) {
        for (int j = 0; i + j <= degree; ++j) {
            const Rational mean = legendre_mean(features, shape, i, j);
            sum += mean * mean * Rational((2 * i + 1) * (2 * j + 1), 4);
        }
    }
    return sum;
}

} // namespace scalelaw::theory
