#pragma once

#include "numerics/numbers/types.hpp"

#include <functional>
#include <map>
#include <optional>
#include <vector>

namespace scalelaw::numerics {

/// The exponents of a monomial, one for each variable.
using Exponents = std::vector<int>;

/// A measure on R^dimension, known by its exact moments.
struct Moments {
    int dimension;
    std::function<Rational(const Exponents&)> of;
};

/// A polynomial in several variables, with exact coefficients.
class Multivariate {
public:
    using value_type = Rational;

    static Multivariate constant(int dimension, const Rational& value);
    static Multivariate coordinate(int dimension, int index);
    /// The product of the map[i]^exponents[i].
    static Multivariate monomial(const Exponents& exponents, const std::vector<Multivariate>& map);

    Multivariate operator+(const Multivariate& other) const;
    Multivariate operator+(const Rational& shift) const { return *this + constant(dimension_, shift); }
    Multivariate operator*(const Multivariate& other) const;
    Multivariate operator*(const Rational& factor) const { return *this * constant(dimension_, factor); }

    bool operator==(const Multivariate& other) const;

    /// The polynomial at (map[0], map[1], ...).
    Multivariate at(const std::vector<Multivariate>& map) const;

    Rational integral(const Moments& measure) const;

private:
    explicit Multivariate(int dimension) : dimension_(dimension) {}

    int dimension_;
    std::map<Exponents, Rational> terms_;
};

/// All monomials of exactly that total degree.
std::vector<Exponents> monomials(int dimension, int degree);

/// The law of (map[0](X), map[1](X), ...) when X has the given law.
Moments image_measure(const Moments& measure, const std::vector<Multivariate>& map);

/// The law of (X, Y) for independent X and Y.
Moments product_measure(const Moments& first, const Moments& second);

/// (1 - share)·first + share·second
Moments mixture(const Moments& first, const Moments& second, const Rational& share);

/// The least degree of a monomial on which the two differ; empty if they agree through `limit`.
std::optional<int> separating_degree(const Moments& first, const Moments& second, int limit);

} // namespace scalelaw::numerics
