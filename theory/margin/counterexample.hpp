#pragma once

#include "numerics/numbers/evidence.hpp"
#include "numerics/polynomials/polynomial.hpp"

#include <vector>

// Measures on [-1,1] for Theorem 2, in exact arithmetic.

namespace scalelaw::theory {

/// A polynomial density and some atoms of one weight.
class LineMeasure {
public:
    /// The density is Σ coefficient_k·P_k, in Legendre polynomials.
    explicit LineMeasure(std::vector<Rational> legendre_coefficients, std::vector<Rational> atoms = {},
                         Rational atom_weight = 0);

    Rational moment(int order) const;

    /// The mass of the open ball of that radius.
    Rational mass_near(const Rational& centre, const Rational& radius) const;

    /// Whether the constant term outweighs all others, so that the density is nowhere negative.
    numerics::Truth has_dominant_constant() const;

    /// Whether every ball of every radius has mass >= 2·mass or <= mass/2, because each atom has the first
    /// and the whole density the second.
    numerics::Truth meets_margin_at_every_radius(const Rational& mass) const;

private:
    std::vector<Rational> coefficients_;
    numerics::Polynomial density_; ///< Times `denominator_`: sums of whole numbers are far quicker.
    Rational denominator_;
    std::vector<Rational> atoms_;
    Rational atom_weight_;
};

struct MeasurePair {
    LineMeasure mu;
    LineMeasure nu;
};

/// The densities (1 ± P_n)/2, which agree through degree n - 1 but weigh a ball differently.
MeasurePair pair_without_margin(int n);

/// Two measures that meet the margin and agree through `degree`, although (-scale, scale) is empty for μ and
/// occupied for ν. Throws InputError if the mass exceeds 2/9 or the degree is too low for the construction.
MeasurePair margin_counterexample(const Rational& scale, const Rational& mass, int degree);

/// The highest degree, up to `limit`, through which the two have equal moments; -1 if even their masses
/// differ.
int agreement_degree(const MeasurePair& pair, int limit);

/// The points of (3·scale/2)ℤ in [-1,1].
std::vector<Rational> margin_net(const Rational& scale);

/// The number of components of the nerve of the net's occupied balls.
int nerve_components(const LineMeasure& measure, const Rational& scale, const Rational& mass);

/// The repaired hypothesis: at each point of the net, mass >= 2·mass within scale/2, or <= mass/2 within
/// scale.
numerics::Truth meets_two_radius_margin(const LineMeasure& measure, const Rational& scale,
                                        const Rational& mass);

} // namespace scalelaw::theory
