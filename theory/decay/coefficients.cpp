#include "theory/decay/coefficients.hpp"

#include "numerics/formula/formula_integrals.hpp"
#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/precision.hpp"
#include "numerics/transforms/wave_integrals.hpp"
#include "theory/families/formula_checks.hpp"

#include <fmt/format.h>

#include <map>

namespace scalelaw::theory {
namespace {

using numerics::Graded;
using numerics::Wave;
using numerics::WavePair;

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
numerics::PiecewiseFunction profile_in_angle(const TestFunction& function, Basis basis) {
    const Setting<Real> setting = function.setting<Real>();
    const Real pi = numerics::pi_as<Real>();
    const Real reach = function.family.support == Support::compact ? Real(1) : 1 / setting.scale;
    std::vector<Real> places = function.family.kinks ? function.family.kinks(setting) : std::vector<Real>{};
    for (Real u = 1; 2 * u < reach && function.family.support == Support::whole_line; u *= 8) {
        places.insert(places.end(), {-u, u});
    }
    std::erase_if(places, [&](const Real& u) { return abs(u) >= reach; });
    places.insert(places.end(), {-reach, reach});
    std::ranges::sort(places);
    places.erase(std::unique(places.begin(), places.end()), places.end());

    numerics::PiecewiseFunction g;
    g.even = function.family.even;
    g.peak_width = numerics::to_double(function.scale);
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

/// ∫ φ·cos(kt) dt and ∫ φ·sin(kt) dt in that angle, to about `digits` digits of the profile's mass.
std::vector<WavePair> sampled_integrals(const TestFunction& function, Basis basis,
                                        const std::vector<long>& indices, int digits) {
    const auto g = profile_in_angle(function, basis);
    const auto cosines = numerics::wave_integrals(g, Wave::cosine, indices, digits);
    const auto sines = numerics::wave_integrals(g, Wave::sine, indices, digits);
    std::vector<WavePair> pairs(indices.size());
    std::ranges::transform(cosines, sines, pairs.begin(),
                           [](const auto& cosine, const auto& sine) { return WavePair{cosine, sine}; });
    return pairs;
}

/// The same for a formula, with every error bounded.
std::vector<WavePair> enclosed_integrals(const TestFunction& function, const Inspection& inspection,
                                         Basis basis, const std::vector<long>& indices, int digits) {
    const bool compact = function.family.support == Support::compact;
    const Interval scale = numerics::enclose(function.scale);
    const Interval pi = numerics::pi_interval();
    const Interval end = basis == Basis::fourier ? (compact ? pi * scale : pi)
                         : compact               ? asin(scale)
                                                 : pi / 2;
    const numerics::Substitution substitution{compact && basis == Basis::fourier ? Interval(1) : 1 / scale,
                                              basis == Basis::fourier ? std::nullopt : std::optional(end),
                                              compact};

    const Real centre = function.family.in<Real>().profile(function.setting<Real>())(Real(0));
    numerics::FormulaOnRange range = formula_of(function, inspection.lost_digits);
    range.log2_typical_size = numerics::to_double(log2(abs(centre)));
    const Real tolerance =
        abs(centre) * numerics::to_real(numerics::power_of_ten(-digits) * (compact ? 1 : function.scale));
    Graded<Interval> divisor = range.evaluator<Interval>()(Interval(0));
    if (!numerics::is_tight(divisor.value(), digits)) { // It is 0/0 there, and has its limit for a value.
        divisor = numerics::estimated(numerics::widen(
            numerics::enclose(centre), abs(centre) * numerics::to_real(numerics::power_of_ten(-digits))));
    }
    const auto scaled = [&](const Interval& integral, const Interval& peak) { return integral * end / peak; };
    std::vector<WavePair> pairs =
        numerics::formula_wave_integrals(range, substitution, end, indices, tolerance);
    for (WavePair& pair : pairs) {
        pair = {derived(scaled, pair.cosine, divisor), derived(scaled, pair.sine, divisor)};
    }
    return pairs;
}

Coefficient coefficient_of(long k, Basis basis, const WavePair& integrals) {
    // T_k(sin t) is ±cos(kt) for even k and ±sin(kt) for odd k.
    const double factor = basis == Basis::fourier ? 0.5 : k == 0 ? 1 : k % 4 < 2 ? 2 : -2;
    const auto scaled = [&](const Interval& integral) {
        return integral * Interval(factor) / numerics::pi_interval();
    };
    const bool by_sine = basis == Basis::chebyshev && k % 2 == 1;
    return {k, derived(scaled, by_sine ? integrals.sine : integrals.cosine),
            basis == Basis::fourier && k > 0 ? derived(scaled, integrals.sine) : Interval(0)};
}

} // namespace

std::vector<Coefficient> true_coefficients(const TestFunction& function, Basis basis,
                                           std::vector<long> indices, int digits) {
    std::ranges::sort(indices);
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
    std::vector<Coefficient> coefficients;
    const bool in_double = function.family.is_black_box;
    constexpr int integral_digits_in_double = 13;
    // A bounded error needs only room for the sum of its parts; an estimated one, room to be wrong.
    for (int guard = function.family.formula ? 10 : 20; !indices.empty(); guard *= 2) {
        const numerics::WorkingPrecision precision(quadrature_digits(digits + guard, inspection.lost_digits));
        const auto integrals =
            function.family.formula
                ? enclosed_integrals(function, inspection, basis, indices, digits + guard)
                : sampled_integrals(function, basis, indices,
                                    in_double ? integral_digits_in_double : digits + guard);
        const auto is_settled = [&](const Graded<Interval>& value) {
            return is_known(value.value(), digits) || (in_double && numerics::contains(value.value(), 0)) ||
                   (guard >= largest_guard && numerics::contains(value.value(), 0) &&
                    numerics::magnitude(value.value()) < 1e-300);
        };
        std::vector<long> unknown;
        for (std::size_t i = 0; i < indices.size(); ++i) {
            Coefficient found = coefficient_of(indices[i], basis, integrals[i]);
            if (is_settled(found.value) && is_settled(found.sine)) {
                coefficients.push_back(std::move(found));
            } else if (guard > largest_guard || in_double) {
                throw numerics::AccuracyError(
                    fmt::format("the coefficient of index {} cannot be found to {} digits{}", indices[i],
                                digits, in_double ? " from a function in double precision" : ""));
            } else {
                unknown.push_back(indices[i]);
            }
        }
        indices = std::move(unknown);
    }
    std::ranges::sort(coefficients, {}, &Coefficient::index);
    return coefficients;
}

std::string coefficient_text(const Interval& value, int digits) {
    return numerics::contains(value, 0) ? "0" : numerics::decimal(value, digits);
}

} // namespace scalelaw::theory
