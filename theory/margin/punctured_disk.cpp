#include "theory/margin/punctured_disk.hpp"

#include "theory/margin/counterexample.hpp"

namespace scalelaw::theory {

PuncturedDisk punctured_disk(int order) {
    // In the t that maps hole <= |x|² <= 1 onto [-1,1], the disk is uniform on [start, 1]. The polynomial
    // density on [-1,1] with the same Legendre means has the same moments.
    const Rational hole(1, 4 * (order + 1) * (order + 1));
    const Rational start = -(1 + hole) / (1 - hole);
    std::vector<Rational> coefficients;
    for (const numerics::Polynomial& legendre : numerics::legendre_polynomials(order)) {
        coefficients.push_back(Rational(2 * coefficients.size() + 1, 2) *
                               numerics::integrate(legendre, start, 1) / (1 - start));
    }
    const LineMeasure in_t(coefficients);
    const Moments squared_radius =
        image_measure(Moments{1, [=](const Exponents& k) { return in_t.moment(k[0]); }},
                      {numerics::Multivariate::coordinate(1, 0) * ((1 - hole) / 2) + (1 + hole) / 2});
    return {hole, [=](int k) { return squared_radius.of({k}); }, in_t.has_dominant_constant()};
}

} // namespace scalelaw::theory
