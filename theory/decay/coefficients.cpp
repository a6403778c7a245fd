#include "theory/decay/coefficients.hpp"

#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/precision.hpp"
#include "numerics/transforms/wave_integrals.hpp"

#include <fmt/core.h>

#include <map>

namespace scalelaw::theory {
namespace {

using numerics::Graded;
using numerics::Wave;

/// A coefficient that this many further digits do not part from zero is given as zero, with a bound.
constexpr int largest_guard = 320;

/// The digits for quadrature to `wanted` digits.
int quadrature_digits(int wanted, int lost) {
    // Sums of up to 2^24 terms and the recurrence over 10^4 indices lose under 8 and 6 digits.
    constexpr int lost_in_sums = 14;
    // Nodes come within 10^-wanted of a singular point. There a zero of order n that is formed by
    // cancellation costs n·wanted digits, and it shows as a loss of 5n digits at u = 1e-5, where `lost` is
    // measured.
    constexpr int lost_by_rounding = 3;
    constexpr int highest_order = 5;
    const int order = lost <= lost_by_rounding ? 1 : std::min(2 + lost / 5, highest_order);
    return wanted * order + lost + lost_in_sums;
}

/// The profile in t, where x = t/π for Fourier and x = sin t for Chebyshev: both become integrals against
/// waves.
numerics::PiecewiseFunction profile_in_angle(const TestFunction& function, Basis basis,
                                             double finest_detail) {
    const Setting<Real> setting = function.setting<Real>();
    const Real pi = numerics::pi_as<Real>();
    const Real reach = function.family.support == Support::compact ? Real(1) : 1 / setting.scale;
    std::vector<Real> places = function.family.kinks ? function.family.kinks(setting) : std::vector<Real>{};
    for (Real u = 1; 2 * u < reach && function.family.support == Support::whole_line; u *= 8) {
        places.insert(places.end(), {-u, u});
    }
    std::erase_if(places, [&](const Real& u) { return abs(u) >= reach; });
    places.insert(places.end(), {-reach, reach});
    std::sort(places.begin(), places.end());
    places.erase(std::unique(places.begin(), places.end()), places.end());

    numerics::PiecewiseFunction g;
    g.even = function.family.even;
    g.finest_detail = 4 * finest_detail * numerics::to_double(function.scale);
    for (const Real& u : places) {
        const Real x = abs(u) == reach && reach != 1 ? Real(sign(u)) : u * setting.scale;
        g.ends.push_back(basis == Basis::fourier ? pi * x : asin(x));
    }
    const Real stretch = 1 / (basis == Basis::fourier ? pi * setting.scale : setting.scale);
    g.make = [&function, basis, stretch] {
        return [profile = function.profile<Real>(), basis, stretch](const Real& t) {
            return profile(stretch * (basis == Basis::fourier ? t : sin(t)));
        };
    };
    return g;
}

bool is_known(const Interval& value, int digits) {
    try {
        numerics::decimal(value, digits);
        return true;
    } catch (const numerics::PrecisionTooLow&) {
        return false;
    }
}

/// The coefficients that are integrals against this wave, each to `digits` significant digits.
std::map<long, Graded<Interval>> scaled_integrals(const TestFunction& function, const Inspection& inspection,
                                                  Basis basis, Wave wave, std::vector<long> pending,
                                                  int digits) {
    std::map<long, Graded<Interval>> results;
    for (int guard = 20; !pending.empty(); guard *= 2) {
        const numerics::WorkingPrecision precision(quadrature_digits(digits + guard, inspection.lost_digits));
        const auto g = profile_in_angle(function, basis, inspection.finest_detail);
        const auto integrals = numerics::wave_integrals(g, wave, pending, digits + guard);
        std::vector<long> unknown;
        for (std::size_t i = 0; i < pending.size(); ++i) {
            const long k = pending[i];
            // T_k(sin t) is ±cos(kt) for even k and ±sin(kt) for odd k.
            const double factor = basis == Basis::fourier ? 0.5 : k == 0 ? 1 : k % 4 < 2 ? 2 : -2;
            const Interval value = integrals[i].value() * Interval(factor) / numerics::pi_interval();
            const bool negligible = guard >= largest_guard && numerics::contains(value, 0);
            if (negligible || is_known(value, digits)) {
                results.emplace(k, Graded(value, integrals[i].evidence()));
            } else {
                unknown.push_back(k);
            }
        }
        pending = std::move(unknown);
    }
    return results;
}

} // namespace

std::vector<Coefficient> true_coefficients(const TestFunction& function, Basis basis,
                                           std::vector<long> indices, int digits) {
    std::sort(indices.begin(), indices.end());
    indices.erase(std::unique(indices.begin(), indices.end()), indices.end());
    if (indices.empty() || indices.size() > max_coefficient_count || indices.front() < 0 ||
        indices.back() > max_coefficient_index || digits < 1 || digits > max_coefficient_digits) {
        throw numerics::InputError(
            fmt::format("a spectrum takes 1 to {} indices from 0 to {}, and 1 to {} digits",
                        max_coefficient_count, max_coefficient_index, max_coefficient_digits));
    }
    const Rational reach = function.family.support == Support::compact ? function.scale : 1;
    if (indices.back() * reach > max_coefficient_waves) {
        throw numerics::InputError(
            fmt::format("for this profile and scale the limit of the index is {}, not {}",
                        std::floor(numerics::to_double(max_coefficient_waves / reach)), indices.back()));
    }
    const Inspection inspection = inspect(function);
    std::vector<long> for_cosine;
    std::vector<long> for_sine;
    for (const long k : indices) {
        if (basis == Basis::fourier || k % 2 == 0) {
            for_cosine.push_back(k);
        }
        if (!function.family.even && (basis == Basis::fourier ? k > 0 : k % 2 == 1)) {
            for_sine.push_back(k);
        }
    }
    const auto cosines = scaled_integrals(function, inspection, basis, Wave::cosine, for_cosine, digits);
    const auto sines = scaled_integrals(function, inspection, basis, Wave::sine, for_sine, digits);
    std::vector<Coefficient> coefficients;
    for (const long k : indices) {
        const Graded<Interval> zero = Interval(0);
        const Graded<Interval> sine = sines.contains(k) ? sines.at(k) : zero;
        coefficients.push_back(
            {k, cosines.contains(k) ? cosines.at(k) : sine, basis == Basis::fourier ? sine : zero});
    }
    return coefficients;
}

std::string coefficient_text(const Interval& value, int digits) {
    return numerics::contains(value, 0) ? "0" : numerics::decimal(value, digits);
}

} // namespace scalelaw::theory
