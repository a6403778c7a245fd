#pragma once

#include "numerics/numbers/types.hpp"

#include <optional>
#include <vector>

namespace scalelaw::theory {

/// The unit ball, the cube [-1,1]^dimension, or the unit sphere. The first two are [-1,1] in dimension 1.
struct Domain {
    enum class Shape { ball, cube, sphere };

    Shape shape = Shape::ball;
    int dimension = 1; ///< Only a cube's matters to the law.
};

/// Where a feature lies: its mass may be anywhere within `width` of the place. Distances are Euclidean.
struct Site {
    Rational place = 0; ///< In [-1,1], and 0 in any other domain: its centre, or any point of the sphere.
    Rational width = 0;
    Domain domain{};

    /// Scales are below this: 1, or the sphere's diameter.
    int scale_limit() const { return domain.shape == Domain::Shape::sphere ? 2 : 1; }
};

/// Each throws InputError with the cause.
void require_site(const Site& site);
void require_scale_at(const Rational& scale, const Site& site);

/// A polynomial u of the coordinates that is 0 at the feature's rim, 1 at the far end of the domain, and
/// rises in between. It turns the problem into that of extremal.hpp. For a place off the centre, it does so
/// only if the scale reaches past an end.
class Reduction {
public:
    explicit Reduction(const Site& site);

    /// The degree of u in the coordinates.
    int degree() const { return mirrored_ ? 2 : 1; }

    /// u at that distance from the place, and the reverse.
    Rational at_distance(const Rational& distance) const;
    Interval distance_at(const Interval& u) const;

    /// The one or two positions that have this u, ascending: x, or t at the point (t, ..., t) of a cube, or
    /// on the sphere the cosine of the angle from the place.
    std::vector<Interval> positions(const Interval& u) const;

private:
    bool mirrored_;
    bool squared_;
    Rational span_; ///< Distances, or their squares, are shares of this.
    Rational rim_;  ///< That share at the feature's rim.
    Rational origin_;
    Rational reach_; ///< From the place to the far end, in positions.
};

/// Whether the Reduction applies.
bool has_closed_form(const Rational& scale, const Site& site);

} // namespace scalelaw::theory
