#include "theory/contrast/witness.hpp"

#include "numerics/numbers/interval.hpp"
#include "theory/contrast/extremal.hpp"

#include <algorithm>

namespace scalelaw::theory {

HidingPair hiding_pair(int degree, const std::vector<Interval>& feature,
                       const std::vector<Atom>& signed_coefficients) {
    // The feature + Σ (negative coefficients) and Σ (positive ones) integrate each polynomial alike.
    HidingPair pair{degree, {}, {}, feature.size()};
    for (const Interval& position : feature) {
        pair.with_feature.push_back({position, Interval(1) / feature.size()});
    }
    Interval total = 0;
    for (const Atom& atom : signed_coefficients) {
        if (numerics::certainly_negative(atom.weight)) {
            pair.with_feature.push_back({atom.position, -atom.weight});
        } else {
            pair.without_feature.push_back(atom);
            total += atom.weight;
        }
    }
    for (auto* atoms : {&pair.with_feature, &pair.without_feature}) {
        for (Atom& atom : *atoms) {
            atom.weight /= total;
        }
    }
    return pair;
}

HidingPair optimal_pair(const Rational& scale, const Site& site, int degree) {
    const Reduction reduction(site);
    const int m = degree / reduction.degree();
    const Alternation extrema = alternation(reduction.at_distance(scale), m);
    std::vector<Atom> coefficients;
    for (int j = 0; j <= m; ++j) {
        const std::vector<Interval> positions = reduction.positions(extrema.points[j]);
        for (const Interval& position : positions) {
            coefficients.push_back({position, extrema.weights[j] * (j % 2 == 0 ? 1 : -1) / positions.size()});
        }
    }
    if (reduction.degree() == 2) {
        std::ranges::sort(coefficients, {}, [](const Atom& atom) { return numerics::middle(atom.position); });
    }
    return hiding_pair((m + 1) * reduction.degree() - 1, reduction.positions(0), coefficients);
}

TestPolynomial optimal_test(const Rational& scale, const Site& site, int degree) {
    const Reduction reduction(site);
    const int m = degree / reduction.degree();
    const Rational s = reduction.at_distance(scale);
    TestPolynomial test{{}, 1 / extremal_value(s, m, 0), reduction.positions(0).back()};
    for (const Interval& root : extremal_roots(s, m)) {
        std::ranges::move(reduction.positions(root), std::back_inserter(test.roots));
    }
    if (reduction.degree() == 2) {
        std::ranges::sort(test.roots, {}, numerics::middle);
    }
    return test;
}

} // namespace scalelaw::theory
