#include "theory/contrast/anywhere.hpp"

#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/interval.hpp"
#include "numerics/numbers/precision.hpp"
#include "theory/contrast/exchange.hpp"
#include "theory/contrast/law.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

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
SharpDegree degree_by_exchange(const Rational& scale, const Rational& mass, const Rational& place,
                               bool with_witness) {
    const Interval needed = enclose(2 / mass - 1);
    const double target = to_double(acosh(needed));
    // The rate for a gap in the angle arccos x, which is right for narrow gaps at any place.
    const double half_angle = to_double((acos(enclose(place - scale)) - acos(enclose(place + scale))) / 2);
    double rate = std::asinh(std::tan(half_angle));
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
        Exchange solution = solve_exchange(scale, place, degree);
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
        result.witness = {detecting->test(), (hiding ? *hiding : solve_exchange(scale, place, 1)).pair()};
    }
    return result;
}

} // namespace

SharpDegree sharp_degree(const Rational& scale, const Rational& mass, const Site& site, bool with_witness) {
    require_mass(mass);
    const bool at_end = touches_an_end(scale, site.place);
    if (site.place != 0 && site.cube_dimension != 1) {
        throw numerics::InputError("a place off the centre is available in one dimension only");
    }
    if (site.place != 0 && !at_end) {
        return degree_by_exchange(scale, mass, site.place, with_witness);
    }
    SharpDegree result;
    result.degree = numerics::decided(at_end ? worst_case_degree_at_end(scale, mass, site.place)
                                             : worst_case_degree_in_cube(scale, mass, site.cube_dimension));
    if (with_witness) {
        const int degree = witness_degree(result.degree.value());
        result.witness =
            at_end ? Witness{end_test(scale, site.place, degree), end_pair(scale, site.place, degree - 1)}
                   : Witness{centre_test(scale, site.cube_dimension, degree),
                             centre_pair(scale, site.cube_dimension, degree - 1)};
    }
    return result;
}

} // namespace scalelaw::theory
