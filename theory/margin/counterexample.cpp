#include "theory/margin/counterexample.hpp"

#include "numerics/core/errors.hpp"
#include "numerics/numbers/interval.hpp"
#include "theory/contrast/law.hpp"

#include <algorithm>

namespace scalelaw::theory {

LineMeasure::LineMeasure(std::vector<Rational> legendre_coefficients, std::vector<Rational> atoms,
                         Rational atom_weight)
    : coefficients_(std::move(legendre_coefficients)), atoms_(std::move(atoms)),
      atom_weight_(std::move(atom_weight)) {
    const auto legendre = numerics::legendre_polynomials(static_cast<int>(coefficients_.size()) - 1);
    for (std::size_t k = 0; k < coefficients_.size(); ++k) {
        density_ += legendre[k] * coefficients_[k];
    }
    denominator_ = numerics::common_denominator(density_);
    density_ *= denominator_;
}

Rational LineMeasure::moment(int order) const {
    Rational sum = 0;
    for (std::size_t k = order % 2; k < density_.size(); k += 2) {
        sum += density_[k] * Rational(2, k + order + 1);
    }
    sum /= denominator_;
    for (const Rational& atom : atoms_) {
        sum += atom_weight_ * numerics::power(atom, order);
    }
    return sum;
}

Rational LineMeasure::mass_near(const Rational& centre, const Rational& radius) const {
    const auto inside =
        std::ranges::count_if(atoms_, [&](const Rational& atom) { return abs(atom - centre) < radius; });
    const auto clipped = [](const Rational& x) { return std::clamp(x, Rational(-1), Rational(1)); };
    return atom_weight_ * inside +
           numerics::integrate(density_, clipped(centre - radius), clipped(centre + radius)) / denominator_;
}

numerics::Truth LineMeasure::has_dominant_constant() const {
    Rational rest = 0;
    for (std::size_t k = 1; k < coefficients_.size(); ++k) {
        rest += abs(coefficients_[k]);
    }
    return numerics::at_most(rest, coefficients_.front());
}

numerics::Truth LineMeasure::meets_margin_at_every_radius(const Rational& mass) const {
    return has_dominant_constant() && numerics::at_most(2 * mass, atom_weight_) &&
           numerics::at_most(numerics::integrate(density_, -1, 1) / denominator_, mass / 2);
}

MeasurePair pair_without_margin(int n) {
    if (n < 1) {
        throw numerics::InputError("the degree must be 1 or more");
    }
    const auto density = [&](int sign) {
        std::vector<Rational> coefficients(n + 1);
        coefficients.front() = Rational(1, 2);
        coefficients.back() = Rational(sign, 2);
        return LineMeasure(coefficients);
    };
    return {density(1), density(-1)};
}

MeasurePair margin_counterexample(const Rational& scale, const Rational& mass, int degree) {
    require_scale(scale);
    require_mass(mass);
    const Rational n = std::max(degree, 1);
    const Rational shift = 2 * mass / (n * (n + 1) * (n + 1) * (n + 2));
    if (mass > Rational(2, 9) || degree < 1 || shift >= scale / 2) {
        throw numerics::InputError("the counterexample needs a mass of at most 2/9, and a degree N with "
                                   "4·mass < scale·N(N+1)²(N+2)");
    }
    // ν moves the atoms just inside the ball, and its density makes up the moments that this changes.
    const Rational weight = (1 - mass / 2) / 2;
    const Rational inside = scale - shift;
    const auto legendre = numerics::legendre_polynomials(degree);
    std::vector<Rational> density(degree + 1);
    density[0] = mass / 4;
    for (int k = 2; k <= degree; k += 2) {
        density[k] = weight * (2 * k + 1) * (legendre[k](scale) - legendre[k](inside));
    }
    return {LineMeasure({mass / 4}, {-scale, scale}, weight),
            LineMeasure(density, {-inside, inside}, weight)};
}

int agreement_degree(const MeasurePair& pair, int limit) {
    int order = 0;
    while (order <= limit && pair.mu.moment(order) == pair.nu.moment(order)) {
        ++order;
    }
    return order - 1;
}

std::vector<Rational> margin_net(const Rational& scale) {
    require_scale(scale);
    const Rational step = 3 * scale / 2;
    std::vector<Rational> net;
    for (Rational point = -step * (denominator(step) / numerator(step)); point <= 1; point += step) {
        net.push_back(point);
    }
    return net;
}

int nerve_components(const LineMeasure& measure, const Rational& scale, const Rational& mass) {
    // A ball meets only its two neighbours, so the components are the runs of occupied ones.
    int components = 0;
    bool previous = false;
    for (const Rational& point : margin_net(scale)) {
        const bool occupied = measure.mass_near(point, scale) >= 2 * mass;
        components += occupied && !previous ? 1 : 0;
        previous = occupied;
    }
    return components;
}

numerics::Truth meets_two_radius_margin(const LineMeasure& measure, const Rational& scale,
                                        const Rational& mass) {
    return numerics::for_every(margin_net(scale), [&](const Rational& point) {
        return numerics::at_most(2 * mass, measure.mass_near(point, scale / 2)) ||
               numerics::at_most(measure.mass_near(point, scale), mass / 2);
    });
}

} // namespace scalelaw::theory
