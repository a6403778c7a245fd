#include "theory/contrast/anywhere.hpp"

#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/interval.hpp"
#include "numerics/numbers/precision.hpp"
#include "theory/contrast/exchange.hpp"
#include "theory/contrast/extremal.hpp"
#include "theory/contrast/law.hpp"

#include <algorithm>
#include <boost/math/tools/toms748_solve.hpp>
#include <cmath>
#include <fmt/format.h>

namespace scalelaw::theory {
namespace {

using numerics::enclose;
using numerics::to_double;

int witness_degree(const Integer& degree) {
    if (degree > max_witness_degree) {
        throw numerics::InputError(fmt::format("the degree is {}, and a witness is limited to {}",
                                               degree.str(), max_witness_degree));
    }
    return degree.convert_to<int>();
}

/// arcosh(contrast) grows almost linearly with the degree, so a few secant steps find the threshold.
SharpDegree degree_by_exchange(const Rational& scale, const Rational& mass, const Site& site,
                               bool with_witness) {
    const Rational& place = site.place;
    const Interval needed = enclose(2 / mass - 1);
    const double target = to_double(acosh(needed));
    // The rate for a gap in the angle arccos x, which is right for narrow gaps at any place.
    const double half_angle = to_double((acos(enclose(place - scale)) - acos(enclose(place + scale))) / 2);
    double rate =
        std::asinh(std::tan(half_angle)) * std::sqrt(to_double(1 - numerics::power(site.width / scale, 2)));
    const auto refuse = [] {
        throw numerics::InputError(
            fmt::format("away from the centre and the ends the degree is limited to {}; "
                        "raise the scale or the mass",
                        max_exchange_degree));
    };
    if (target / rate > 1.05 * max_exchange_degree) {
        refuse();
    }
    std::optional<Exchange> hiding;
    std::optional<Exchange> detecting;
    int low = 1; // With room on both sides, no line has any contrast.
    int high = max_exchange_degree + 1;
    while (high - low > 1) {
        const auto degree = static_cast<int>(std::clamp(std::round(target / rate), low + 1.0, high - 1.0));
        Exchange solution = solve_exchange(scale, site, degree);
        if (numerics::overlaps(solution.contrast, needed)) {
            throw numerics::AccuracyError(
                fmt::format("the mass is too close to the threshold {} of degree {} to be told from it",
                            numerics::known_digits(2 / (1 + solution.contrast), 12), degree));
        }
        rate = std::max(std::acosh(1.0 + 1e-15),
                        to_double(acosh(enclose(numerics::upper_end(solution.contrast))))) /
               degree;
        const bool detects = numerics::certainly_less(needed, solution.contrast);
        (detects ? high : low) = degree;
        (detects ? detecting : hiding) = std::move(solution);
    }
    if (!detecting) {
        refuse();
    }
    SharpDegree result{numerics::decided(Integer(high)), false, std::nullopt};
    if (with_witness) {
        witness_degree(high);
        result.witness = {detecting->test(), (hiding ? *hiding : solve_exchange(scale, site, 1)).pair()};
    }
    return result;
}

/// Brackets the scale between `low`, which hides the mass, and `high`, where the contrast is enough.
Interval scale_by_exchange(const Interval& needed, int degree, const Site& site, Rational low,
                           Rational high) {
    const auto excess = [&](double scale) {
        const Rational exact = std::clamp(Rational(scale), low, high);
        const Interval contrast = solve_exchange(exact, site, degree).contrast;
        if (!numerics::overlaps(contrast, needed)) {
            (numerics::certainly_less(contrast, needed) ? low : high) = exact;
        }
        return to_double(log(contrast / needed));
    };
    std::uintmax_t steps = 60;
    const double start = to_double(low);
    const double end = to_double(high);
    const double at_start = std::min(-1e-300, excess(start));
    const auto found =
        boost::math::tools::toms748_solve(excess, start, end, at_start, std::max(1e-300, excess(end)),
                                          boost::math::tools::eps_tolerance<double>(32), steps);
    // The certificates must decide on both sides, which they cannot do right at the root.
    for (double margin = 1e-9; margin < 1 && to_double(high / low - 1) > 4 * margin; margin *= 10) {
        excess(found.first * (1 - margin));
        excess(found.second * (1 + margin));
    }
    return numerics::span_of(enclose(low), enclose(high));
}

int exchange_degree(long degree) {
    return static_cast<int>(std::min<long>(degree, max_exchange_degree + 1));
}

} // namespace

SharpDegree sharp_degree(const Rational& scale, const Rational& mass, const Site& site, bool with_witness) {
    require_scale_at(scale, site);
    require_mass(mass);
    if (!has_closed_form(scale, site)) {
        return degree_by_exchange(scale, mass, site, with_witness);
    }
    const Reduction reduction(site);
    SharpDegree result{
        numerics::decided(reduction.degree() * least_detecting_power(reduction.at_distance(scale), mass)),
        true, std::nullopt};
    if (with_witness) {
        const int degree = witness_degree(result.degree.value());
        result.witness = {optimal_test(scale, site, degree), optimal_pair(scale, site, degree - 1)};
    }
    return result;
}

SharpValue hidden_mass_at(const Rational& scale, long degree, const Site& site, bool with_witness) {
    require_scale_at(scale, site);
    const int written = with_witness ? witness_degree(degree) : 0;
    if (has_closed_form(scale, site)) {
        const Reduction reduction(site);
        return {2 / (1 + extremal_value(reduction.at_distance(scale), degree / reduction.degree(), 0)), true,
                with_witness ? std::optional(Witness{optimal_test(scale, site, written),
                                                     optimal_pair(scale, site, written)})
                             : std::nullopt};
    }
    const Exchange solution = solve_exchange(scale, site, exchange_degree(std::max(degree, 1L)));
    return {2 / (1 + solution.contrast), false,
            with_witness ? std::optional(Witness{solution.test(), solution.pair()}) : std::nullopt};
}

SharpValue finest_scale(const Rational& mass, long degree, const Site& site) {
    require_site(site);
    require_mass(mass);
    const Reduction reduction(site);
    const long m = degree / reduction.degree();
    const Interval scale =
        m < 1 ? Interval(site.scale_limit())
              : reduction.distance_at(numerics::power(tanh(asinh(sqrt(enclose((1 - mass) / mass))) / m), 2));
    const Rational room = 1 - abs(site.place);
    const bool closed_form = site.place == 0 || numerics::certainly_at_most(enclose(room), scale);
    if (closed_form && !numerics::decide_less(scale, Interval(site.scale_limit()))) {
        throw numerics::InputError(fmt::format("degree {} detects a mass of {} at no scale below {}", degree,
                                               numerics::exact_text(mass), site.scale_limit()));
    }
    if (closed_form) {
        return {scale};
    }
    // The near side can only add to the scale, and is gone once the scale passes the room.
    const Interval needed = enclose(2 / mass - 1);
    Rational low = std::max(numerics::to_rational(numerics::lower_end(scale)),
                            site.width * (1 + numerics::power_of_ten(-12)));
    for (Rational high = low; high < room;) {
        high = std::min(room, high * 3 / 2);
        const Interval contrast = solve_exchange(high, site, exchange_degree(degree)).contrast;
        if (numerics::certainly_less(needed, contrast)) {
            return {scale_by_exchange(needed, exchange_degree(degree), site, low, high), false};
        }
        low = numerics::certainly_less(contrast, needed) ? high : low;
    }
    return {numerics::span_of(enclose(low), enclose(room)), low == room};
}

} // namespace scalelaw::theory
