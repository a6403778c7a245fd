#pragma once

#include "numerics/numbers/evidence.hpp"
#include "numerics/quadrature/stieltjes_chain.hpp"

#include <optional>
#include <variant>
#include <vector>

// Gauss shells: concentric spheres at the Gauss nodes of u = |x|², which share the most moments with a
// radial law that so few spheres can.

namespace scalelaw::theory {

inline constexpr int max_shell_dimension = 1'000'000;

/// Exact arithmetic on a moment list grows like the fourth power of its length.
inline constexpr int max_listed_moments = 201;

struct UniformBall {
    int dimension;
};

struct StandardGaussian {
    int dimension;
};

/// The law with the moments E|x|⁰, E|x|², E|x|⁴, ..., scaled to total mass 1.
class ListedMoments {
public:
    /// Throws InputError with the reason if no positive measure has them.
    explicit ListedMoments(const std::vector<Rational>& moments);

    const std::vector<Rational>& moments() const { return moments_; }
    const numerics::StieltjesChain& chain() const { return chain_; }

private:
    std::vector<Rational> moments_;
    numerics::StieltjesChain chain_;
};

using RadialLaw = std::variant<UniformBall, StandardGaussian, ListedMoments>;

struct Shells {
    numerics::GaussRule rule; ///< In the squared radius.

    /// The law's E|x|^(4·count) less the shells'. Empty if the law's list stops short of that moment.
    std::optional<Interval> mismatch;

    /// 4·count. Empty if the mismatch is unknown, or zero: then the shells are the law itself.
    std::optional<numerics::Graded<long>> separating_degree;

    std::vector<Interval> radii() const;
};

/// Certified, to about the working precision. Throws InputError if the law has no such rule.
Shells gauss_shells(const RadialLaw& law, int count);

/// Whether a polynomial of degree 4·count is shown, from the computed nodes and weights, to have a smaller
/// mean on the shells than under the law. Takes O(count²) operations.
numerics::Truth is_parted_by_squared_nodes(const Shells& shells);

/// The polynomial in u that vanishes on the shells.
numerics::Polynomial shell_polynomial(const RadialLaw& law, int count);

/// E|x|^(2k) of the shells for k = 0..order, exactly and without finding the nodes.
std::vector<Rational> exact_shell_moments(const RadialLaw& law, int count, int order);

struct MatchingProof {
    int agree_through;                ///< The degree through which all moments are shown to be equal.
    std::optional<Rational> mismatch; ///< At the next degree, if the law's moment there is known and differs.
};

/// Compares the law's moments with the shells' in rational arithmetic, through degree 4·count.
MatchingProof prove_matching(const RadialLaw& law, int count);

/// d/(4b + d)·[b!·Γ(b + d/2)/Γ(2b + d/2)]², the mismatch of b shells in the unit ball.
Rational ball_mismatch(int dimension, int count);

} // namespace scalelaw::theory
