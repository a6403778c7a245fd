#include "theory/contrast/exact_pair.hpp"

#include "theory/contrast/extremal.hpp"

namespace scalelaw::theory {
namespace {

using numerics::at_most;
using numerics::equal;
using numerics::for_every;
using numerics::less;
using numerics::Truth;

/// Moves a point by under 10⁻⁹ of the side. The mass is stationary there, so it loses only the square.
constexpr long points_across = 1L << 30;

/// The differences of the moments 0..m, each times a positive integer. Fractions would spend their time on
/// common divisors.
std::vector<Integer> moment_gaps(const ExactPair& pair, int m) {
    std::vector<ExactAtom> atoms = pair.with_feature;
    for (const ExactAtom& atom : pair.without_feature) {
        atoms.push_back({atom.position, -atom.weight});
    }
    Integer per_length = 1;
    Integer per_weight = 1;
    for (const ExactAtom& atom : atoms) {
        per_length = lcm(per_length, denominator(atom.position));
        per_weight = lcm(per_weight, denominator(atom.weight));
    }
    std::vector<Integer> gaps(m + 1);
    for (const ExactAtom& atom : atoms) {
        const Integer position = numerator(atom.position * per_length);
        Integer term = numerator(atom.weight) * (per_weight / denominator(atom.weight));
        for (Integer& gap : gaps) {
            gap += term;
            term *= position;
        }
    }
    return gaps;
}

} // namespace

ExactPair exact_pair(const Rational& s, int m) {
    std::vector<Rational> points;
    for (const Interval& point : alternation(s, m).points) {
        const double share = numerics::to_double((point - numerics::enclose(s)) / numerics::enclose(1 - s));
        points.push_back(s + (1 - s) * Rational(std::lround(share * points_across), points_across));
    }
    ExactPair pair{{{0, 1}}, {}};
    Rational total = 0;
    for (const Rational& point : points) {
        Rational lagrange = 1;
        for (const Rational& other : points) {
            lagrange *= &other == &point ? Rational(1) : other / (other - point);
        }
        (lagrange < 0 ? pair.with_feature : pair.without_feature).push_back({point, abs(lagrange)});
        total += std::max(lagrange, Rational(0));
    }
    for (auto* atoms : {&pair.with_feature, &pair.without_feature}) {
        for (ExactAtom& atom : *atoms) {
            atom.weight /= total;
        }
    }
    return pair;
}

Truth hides_mass(const ExactPair& pair, const Rational& s, int m, const Rational& mass) {
    const auto positive_from = [](const std::vector<ExactAtom>& atoms, const Rational& start) {
        return for_every(atoms, [&](const ExactAtom& atom) {
            return less(0, atom.weight) && at_most(start, atom.position) && at_most(atom.position, 1);
        });
    };
    Rational total = 0;
    for (const ExactAtom& atom : pair.without_feature) {
        total += atom.weight;
    }
    const ExactAtom& feature = pair.with_feature.at(0);
    return positive_from(pair.with_feature, 0) && positive_from(pair.without_feature, s) && equal(total, 1) &&
           equal(moment_gaps(pair, m), std::vector<Integer>(m + 1)) && equal(feature.position, 0) &&
           less(mass, feature.weight);
}

} // namespace scalelaw::theory
