#include "theory/contrast/witness.hpp"

#include "numerics/core/errors.hpp"
#include "numerics/numbers/interval.hpp"
#include "theory/contrast/extremal.hpp"
#include "theory/contrast/law.hpp"

namespace scalelaw::theory {
namespace {

using numerics::enclose;

/// Near an end, u is the distance from the place as a share of the distance to the far end.
struct EdgeFrame {
    Rational place;
    Rational reach;
    Rational s;

    EdgeFrame(const Rational& scale, const Rational& at)
        : place(at), reach(at > 0 ? -1 - at : 1 - at), s(scale / abs(reach)) {
        if (!touches_an_end(scale, at)) {
            throw numerics::InputError("the extremal problem has no closed form at this place");
        }
    }

    Interval position(const Interval& u) const { return enclose(place) + enclose(reach) * u; }

    /// The ends are given exactly, since one of them may be 0.
    Interval alternation_position(const Interval& u, int j, int m) const {
        return j == 0 ? enclose(place + reach * s) : j == m ? enclose(place + reach) : position(u);
    }
};

} // namespace

HidingPair hiding_pair(int degree, const Rational& place, const std::vector<Atom>& signed_coefficients) {
    // δ_place + Σ (negative coefficients) and Σ (positive ones) integrate each polynomial alike.
    HidingPair pair{degree, {{enclose(place), 1}}, {}};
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

HidingPair centre_pair(const Rational& scale, int dimension, int degree) {
    const int m = degree / 2;
    const Alternation extrema = alternation(scale * scale / dimension, m);
    std::vector<Atom> coefficients(2 * m + 2);
    for (int j = 0; j <= m; ++j) {
        const Interval half = extrema.weights[j] / (j % 2 == 0 ? 2 : -2);
        coefficients[m - j] = {-sqrt(extrema.points[j]), half};
        coefficients[m + 1 + j] = {sqrt(extrema.points[j]), half};
    }
    return hiding_pair(2 * m + 1, 0, coefficients);
}

TestPolynomial centre_test(const Rational& scale, int dimension, int degree) {
    const Rational s = scale * scale / dimension;
    const int m = degree / 2;
    TestPolynomial test{std::vector<Interval>(2 * m), 1 / extremal_value(s, m, 0)};
    int j = 0;
    for (const Interval& root : extremal_roots(s, m)) {
        test.roots[m - 1 - j] = -sqrt(root);
        test.roots[m + j++] = sqrt(root);
    }
    return test;
}

HidingPair end_pair(const Rational& scale, const Rational& place, int degree) {
    const EdgeFrame frame(scale, place);
    const Alternation extrema = alternation(frame.s, degree);
    std::vector<Atom> coefficients;
    for (int j = 0; j <= degree; ++j) {
        coefficients.push_back({frame.alternation_position(extrema.points[j], j, degree),
                                extrema.weights[j] * (j % 2 == 0 ? 1 : -1)});
    }
    return hiding_pair(degree, place, coefficients);
}

TestPolynomial end_test(const Rational& scale, const Rational& place, int degree) {
    const EdgeFrame frame(scale, place);
    TestPolynomial test{extremal_roots(frame.s, degree), 1 / extremal_value(frame.s, degree, 0)};
    for (Interval& root : test.roots) {
        root = frame.position(root);
    }
    return test;
}

} // namespace scalelaw::theory
