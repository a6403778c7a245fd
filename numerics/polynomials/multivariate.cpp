#include "numerics/polynomials/multivariate.hpp"

#include <algorithm>

namespace scalelaw::numerics {

Multivariate Multivariate::constant(int dimension, const Rational& value) {
    Multivariate p(dimension);
    if (value != 0) {
        p.terms_[Exponents(dimension)] = value;
    }
    return p;
}

Multivariate Multivariate::coordinate(int dimension, int index) {
    Exponents exponents(dimension);
    exponents.at(index) = 1;
    Multivariate p(dimension);
    p.terms_[exponents] = 1;
    return p;
}

Multivariate Multivariate::operator+(const Multivariate& other) const {
    Multivariate sum = *this;
    for (const auto& [exponents, coefficient] : other.terms_) {
        sum.terms_[exponents] += coefficient;
    }
    return sum;
}

Multivariate Multivariate::operator*(const Multivariate& other) const {
    Multivariate product(dimension_);
    Exponents exponents(dimension_);
    for (const auto& [left, left_coefficient] : terms_) {
        for (const auto& [right, right_coefficient] : other.terms_) {
            std::transform(left.begin(), left.end(), right.begin(), exponents.begin(), std::plus<>());
            product.terms_[exponents] += left_coefficient * right_coefficient;
        }
    }
    return product;
}

bool Multivariate::operator==(const Multivariate& other) const {
    return std::ranges::all_of((*this + other * Rational(-1)).terms_,
                               [](const auto& term) { return term.second == 0; });
}

Multivariate Multivariate::monomial(const Exponents& exponents, const std::vector<Multivariate>& map) {
    Multivariate product = constant(map.at(0).dimension_, 1);
    for (std::size_t i = 0; i < map.size(); ++i) {
        for (int k = 0; k < exponents[i]; ++k) {
            product = product * map[i];
        }
    }
    return product;
}

Multivariate Multivariate::at(const std::vector<Multivariate>& map) const {
    Multivariate sum(map.at(0).dimension_);
    for (const auto& [exponents, coefficient] : terms_) {
        sum = sum + monomial(exponents, map) * coefficient;
    }
    return sum;
}

Rational Multivariate::integral(const Moments& measure) const {
    Rational sum = 0;
    for (const auto& [exponents, coefficient] : terms_) {
        sum += coefficient * measure.of(exponents);
    }
    return sum;
}

std::vector<Exponents> monomials(int dimension, int degree) {
    if (dimension == 1) {
        return {Exponents{degree}};
    }
    std::vector<Exponents> all;
    for (int last = 0; last <= degree; ++last) {
        for (Exponents& exponents : monomials(dimension - 1, degree - last)) {
            exponents.push_back(last);
            all.push_back(std::move(exponents));
        }
    }
    return all;
}

Moments image_measure(const Moments& measure, const std::vector<Multivariate>& map) {
    return {static_cast<int>(map.size()), [=](const Exponents& exponents) {
                return Multivariate::monomial(exponents, map).integral(measure);
            }};
}

Moments product_measure(const Moments& first, const Moments& second) {
    return {first.dimension + second.dimension, [=](const Exponents& exponents) {
                const auto split = exponents.begin() + first.dimension;
                return first.of({exponents.begin(), split}) * second.of({split, exponents.end()});
            }};
}

Moments mixture(const Moments& first, const Moments& second, const Rational& share) {
    return {first.dimension, [=](const Exponents& exponents) {
                return (1 - share) * first.of(exponents) + share * second.of(exponents);
            }};
}

std::optional<int> separating_degree(const Moments& first, const Moments& second, int limit) {
    for (int degree = 0; degree <= limit; ++degree) {
        for (const Exponents& exponents : monomials(first.dimension, degree)) {
            if (first.of(exponents) != second.of(exponents)) {
                return degree;
            }
        }
    }
    return std::nullopt;
}

} // namespace scalelaw::numerics
