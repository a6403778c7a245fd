#include "theory/shells/shells.hpp"

#include "numerics/core/errors.hpp"
#include "numerics/numbers/interval.hpp"
#include "numerics/quadrature/classical_weight.hpp"
#include "theory/radial/radial_law.hpp"

#include <fmt/format.h>

#include <numeric>

namespace scalelaw::theory {
namespace {

/// The squared radius is `stretch` times a variable with this weight.
struct ClassicalRadius {
    numerics::ClassicalWeight weight;
    int stretch;
    RadialMoments moments;
};

ClassicalRadius classical_radius(const RadialLaw& law) {
    const auto* ball = std::get_if<UniformBall>(&law);
    const int dimension = ball != nullptr ? ball->dimension : std::get<StandardGaussian>(law).dimension;
    if (dimension < 1 || dimension > max_shell_dimension) {
        throw numerics::InputError(
            fmt::format("the dimension must be from 1 to {}, not {}", max_shell_dimension, dimension));
    }
    const Rational exponent = Rational(dimension, 2) - 1;
    if (ball != nullptr) {
        return {{exponent, Rational(0)}, 1, ball_radius(dimension)};
    }
    return {{exponent, std::nullopt}, 2, gaussian_radius(dimension)};
}

/// The law's moments through `order`, or as far as they are listed.
std::vector<Rational> law_moments(const RadialLaw& law, int order) {
    if (const auto* listed = std::get_if<ListedMoments>(&law)) {
        std::vector<Rational> moments = listed->moments();
        moments.resize(std::min<std::size_t>(moments.size(), order + 1));
        return moments;
    }
    const RadialMoments moment = classical_radius(law).moments;
    std::vector<Rational> moments;
    for (int k = 0; k <= order; ++k) {
        moments.push_back(moment(k));
    }
    return moments;
}

} // namespace

ListedMoments::ListedMoments(const std::vector<Rational>& moments) : moments_(moments) {
    if (moments.size() > max_listed_moments) {
        throw numerics::InputError(
            fmt::format("{} moments are more than the limit of {}", moments.size(), max_listed_moments));
    }
    chain_ = numerics::chain_of_moments(moments);
    for (Rational& moment : moments_) {
        moment /= moments.front();
    }
}

std::vector<Interval> Shells::radii() const {
    std::vector<Interval> roots;
    roots.reserve(rule.nodes.size());
    for (const Interval& node : rule.nodes) {
        roots.push_back(sqrt(node));
    }
    return roots;
}

Shells gauss_shells(const RadialLaw& law, int count) {
    Shells shells;
    if (const auto* listed = std::get_if<ListedMoments>(&law)) {
        const numerics::StieltjesChain& chain = listed->chain();
        shells.rule = numerics::gauss_rule(chain, count);
        if (static_cast<int>(chain.size()) >= 2 * count) {
            shells.mismatch = numerics::enclose(
                std::accumulate(chain.begin(), chain.begin() + 2 * count, Rational(1), std::multiplies<>()));
        }
    } else {
        const ClassicalRadius radius = classical_radius(law);
        shells.rule = numerics::gauss_rule(radius.weight, count);
        for (Interval& node : shells.rule.nodes) {
            node *= radius.stretch;
        }
        shells.mismatch = numerics::squared_norm(radius.weight, count) *
                          numerics::power(Interval(radius.stretch), 2 * count);
    }
    if (shells.mismatch && numerics::certainly_positive(*shells.mismatch)) {
        shells.separating_degree = numerics::decided(4L * count);
    }
    return shells;
}

// Under the law no monic polynomial of degree `count` in u has a smaller mean square than the mismatch.
numerics::Truth is_parted_by_squared_nodes(const Shells& shells) {
    const numerics::GaussRule& rule = shells.rule;
    // The roots are the middles of the nodes' enclosures. A node's distance to each other root needs only a
    // bound.
    std::vector<double> lows;
    std::vector<double> highs;
    for (const Interval& node : rule.nodes) {
        lows.push_back(mpfr_get_d(numerics::lower_end(node).backend().data(), MPFR_RNDD));
        highs.push_back(mpfr_get_d(numerics::upper_end(node).backend().data(), MPFR_RNDU));
    }
    Interval mean_square = 0;
    for (std::size_t i = 0; i < lows.size(); ++i) {
        double fraction = 1;
        int exponent = 0;
        for (std::size_t j = 0; j < lows.size(); ++j) {
            constexpr double least_factor = 0x1p-500; // Products then stay clear of underflow.
            int more = 0;
            fraction *= j == i ? 1 : std::max({highs[i] - lows[j], highs[j] - lows[i], least_factor});
            fraction = std::frexp(fraction, &more);
            exponent += more;
        }
        // Two roundings for each factor lose far less than this doubling.
        const Interval product = (rule.nodes[i] - Interval(numerics::middle(rule.nodes[i]))) *
                                 Interval(ldexp(Real(fraction), exponent + 1));
        mean_square += rule.weights[i] * numerics::power(product, 2);
    }
    return numerics::less(mean_square, shells.mismatch.value());
}

numerics::Polynomial shell_polynomial(const RadialLaw& law, int count) {
    if (const auto* listed = std::get_if<ListedMoments>(&law)) {
        return numerics::node_polynomial(listed->chain(), count);
    }
    const ClassicalRadius radius = classical_radius(law);
    auto chain = numerics::stieltjes_chain<Rational>(radius.weight, 2 * std::max(count, 1) - 1);
    for (Rational& coefficient : chain) {
        coefficient *= radius.stretch;
    }
    return numerics::node_polynomial(chain, count);
}

std::vector<Rational> exact_shell_moments(const RadialLaw& law, int count, int order) {
    const numerics::Polynomial nodes = shell_polynomial(law, count);
    return numerics::interpolatory_moments(nodes, law_moments(law, count - 1), order);
}

MatchingProof prove_matching(const RadialLaw& law, int count) {
    const std::vector<Rational> shells = exact_shell_moments(law, count, 2 * count);
    const std::vector<Rational> target = law_moments(law, 2 * count);
    const auto parting = std::mismatch(target.begin(), target.end(), shells.begin());
    // Odd moments vanish for both.
    MatchingProof proof{2 * static_cast<int>(parting.first - target.begin()) - 1, std::nullopt};
    if (parting.first != target.end()) {
        proof.mismatch = *parting.first - *parting.second;
    }
    return proof;
}

Rational ball_mismatch(int dimension, int count) {
    Rational ratio = 1;
    for (int k = 0; k < count; ++k) {
        ratio *= Rational(2 * (k + 1), 2 * (count + k) + dimension);
    }
    return ratio * ratio * dimension / (4 * count + dimension);
}

} // namespace scalelaw::theory
