#include "theory/contrast/curve.hpp"

#include <algorithm>
#include <boost/range/adaptor/reversed.hpp>

namespace scalelaw::theory {

namespace {
numerics::Polynomial third_coordinate(const WavyCircle& curve) {
    return numerics::chebyshev_polynomials(curve.waves).back() * curve.height;
}

} // namespace

int CurvePolynomial::degree() const {
    std::size_t highest = 0;
    for (std::size_t j = 0; j < parts.size(); ++j) {
        highest = parts[j].is_zero() ? highest : std::max(highest, j + parts[j].degree());
    }
    return static_cast<int>(highest);
}

Rational CurvePolynomial::largest_coefficient() const {
    Rational largest = 0;
    for (const numerics::Polynomial& part : parts) {
        for (const Rational& coefficient : part.data()) {
            largest = std::max(largest, abs(coefficient));
        }
    }
    return largest;
}

numerics::Polynomial CurvePolynomial::on(const WavyCircle& curve) const {
    const numerics::Polynomial z = third_coordinate(curve);
    numerics::Polynomial sum;
    for (const numerics::Polynomial& part : boost::adaptors::reverse(parts)) {
        sum = sum * z + part;
    }
    return sum;
}

CurvePolynomial folded_onto(const WavyCircle& curve, numerics::Polynomial p) {
    const numerics::Polynomial z = third_coordinate(curve);
    CurvePolynomial folded;
    while (!p.is_zero()) {
        auto [quotient, remainder] = quotient_remainder(p, z);
        folded.parts.push_back(std::move(remainder));
        p = std::move(quotient);
    }
    return folded;
}

// The squared distance is 2·(1 - cos θ), and at most (2·height)² more. A unit fraction keeps the polynomials
// short.
Rational gap_on(const WavyCircle& curve, const Rational& scale) {
    const Rational gap = scale * scale / 4 - curve.height * curve.height;
    return {Integer(1), denominator(gap) / numerator(gap) + 1};
}

} // namespace scalelaw::theory
