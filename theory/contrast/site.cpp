#include "theory/contrast/site.hpp"

#include "numerics/core/errors.hpp"
#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/interval.hpp"

#include <fmt/format.h>

namespace scalelaw::theory {

using numerics::enclose;
using numerics::exact_text;
using numerics::InputError;

void require_site(const Site& site) {
    if (site.domain.dimension < 1) {
        throw InputError(fmt::format("the dimension must be 1 or more, not {}", site.domain.dimension));
    }
    if (abs(site.place) > 1) {
        throw InputError("the place must be from -1 to 1, not " + exact_text(site.place));
    }
    if (site.place != 0 && site.domain.shape == Domain::Shape::sphere) {
        throw InputError("--at does not go with the sphere, on which all places are alike");
    }
    if (site.place != 0 && site.domain.dimension > 1) {
        throw InputError("--at needs --dim 1: off the centre, the degree is computed on [-1,1] only");
    }
    if (site.width < 0 || site.width >= site.scale_limit()) {
        throw InputError(fmt::format("--width must be from 0 to below {}, not {}", site.scale_limit(),
                                     exact_text(site.width)));
    }
}

void require_scale_at(const Rational& scale, const Site& site) {
    require_site(site);
    if (scale <= 0 || scale >= site.scale_limit()) {
        throw InputError(fmt::format("--scale must be a number strictly between 0 and {}, not {}",
                                     site.scale_limit(), exact_text(scale)));
    }
    if (site.width >= scale) {
        throw InputError(fmt::format("--width {} must be below --scale {}: a feature that reaches the scale "
                                     "lies where the other measure may have mass too, so no degree sees it",
                                     exact_text(site.width), exact_text(scale)));
    }
}

bool has_closed_form(const Rational& scale, const Site& site) {
    return site.place == 0 || abs(site.place) + scale > 1;
}

Reduction::Reduction(const Site& site)
    : mirrored_(site.place == 0 && site.domain.shape != Domain::Shape::sphere), squared_(site.place == 0),
      span_(1), origin_(site.place), reach_(1) {
    if (site.domain.shape == Domain::Shape::sphere) {
        span_ = 4;
        origin_ = 1;
        reach_ = -2;
    } else if (site.place != 0) {
        span_ = 1 + abs(site.place);
        reach_ = -sign(site.place) * span_;
    } else if (site.domain.shape == Domain::Shape::cube) {
        span_ = site.domain.dimension;
    }
    rim_ = (squared_ ? site.width * site.width : site.width) / span_;
}

Rational Reduction::at_distance(const Rational& distance) const {
    return ((squared_ ? distance * distance : distance) / span_ - rim_) / (1 - rim_);
}

Interval Reduction::distance_at(const Interval& u) const {
    const Interval power = enclose(span_) * (enclose(rim_) + enclose(1 - rim_) * u);
    return squared_ ? sqrt(power) : power;
}

std::vector<Interval> Reduction::positions(const Interval& u) const {
    const Interval share = enclose(rim_) + enclose(1 - rim_) * u;
    if (!mirrored_) {
        return {enclose(origin_) + enclose(reach_) * share};
    }
    return numerics::magnitude(share) == 0 ? std::vector{share} : std::vector{-sqrt(share), sqrt(share)};
}

} // namespace scalelaw::theory
