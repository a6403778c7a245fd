#include "theory/families/degree.hpp"

#include "numerics/numbers/precision.hpp"
#include "theory/contrast/law.hpp"
#include "theory/families/formula_checks.hpp"
#include "theory/families/refinement.hpp"

#include <fmt/format.h>

#include <bit>
#include <numeric>

namespace scalelaw::theory {
namespace {

/// Whether the error is provably below the mass at `degree`, and not at the degree before.
///
/// Interpolation moves each coefficient beyond the grid onto one within it, so the tail of the interpolant
/// differs from the true one by at most twice the family's bound on what lies beyond.
bool certify_degree(const TestFunction& function, const Rational& mass, long degree, double margin,
                    int lost) {
    constexpr std::size_t finest_for_any_degree = 1U << 17U;
    constexpr double relative_roundoff = 1e-9; // Covers the summing of 2^21 doubles.
    constexpr double underflow = 1e-290;
    const numerics::WorkingPrecision precision(30);
    const Family& family = function.family;
    const Setting<Interval> setting = function.setting<Interval>();
    const auto& closed_leak = family.in<Interval>().leak;
    if (family.support != Support::compact && !closed_leak) {
        return false;
    }
    const std::size_t coarsest = std::bit_ceil(static_cast<std::size_t>(degree / 2 + 8));
    const std::size_t finest = std::clamp<std::size_t>(4 * coarsest, finest_for_any_degree, 1U << 20U);
    const auto beyond = [&](std::size_t half) {
        return numerics::upper_end(family.tail_bound(setting, 2 * static_cast<long>(half)));
    };
    Grid grid{coarsest, static_cast<int>(-std::log10(std::max(margin, 1e-250))) + lost + 14};
    for (; !(beyond(grid.half) < 0.45 * margin); grid.half *= 2) {
        if (grid.half >= finest) {
            return false;
        }
    }
    const SampledSpectrum spectrum = enclosed_spectrum(function, grid);
    const Interval leak = closed_leak ? closed_leak(setting) : Interval(0);
    const auto error_at = [&](long first) {
        const auto& sizes = spectrum.magnitudes;
        const double tail = std::accumulate(sizes.begin() + (first + spectrum.stride - 1) / spectrum.stride,
                                            sizes.end(), 0.0);
        const Real slack = 2 * beyond(grid.half) + spectrum.noise + underflow;
        return numerics::widen(Interval(tail), slack + relative_roundoff * (tail + slack)) + leak;
    };
    return numerics::certainly_less(error_at(degree), numerics::enclose(mass)) &&
           numerics::certainly_less(numerics::enclose(mass), error_at(degree - 1));
}

} // namespace

long sharp_family_degree(const Rational& scale, const Rational& mass) {
    const Integer degree = worst_case_degree(scale, mass);
    if (mass < numerics::power_of_ten(least_mass_exponent)) {
        throw numerics::InputError(
            fmt::format("the mass must be at least 1e{} for a family", least_mass_exponent));
    }
    if (degree > max_family_degree) {
        throw DegreeOutOfReach(fmt::format(
            "the degree is over the limit of {} for every family at this scale and mass", max_family_degree));
    }
    return degree.convert_to<long>();
}

void require_no_jump(const Inspection& inspection) {
    if (!inspection.jump.empty()) {
        throw DegreeOutOfReach(inspection.jump + ", so no count is enough");
    }
}

std::string degree_text(const FamilyDegree& found) {
    return found.at_least == found.degree ? std::to_string(found.degree)
                                          : fmt::format("{} to {}", found.at_least, found.degree);
}

FamilyDegree degree_of(const TestFunction& function, const Rational& mass, Proof proof) {
    const Inspection inspection = inspect(function);
    require_no_jump(inspection);
    Refinement refinement(function, mass, inspection);
    const SampleGuard guard(function, inspection, refinement.mass());
    const bool bounded_leak = function.family.formula && function.family.support == Support::whole_line;
    const Leak leak = bounded_leak ? formula_leak(function, inspection, refinement.mass())
                                   : leak_of(function, refinement.grid().digits);
    ErrorCurve coarse = refinement.curve(function, leak);
    for (;;) {
        refinement.double_grid();
        ErrorCurve fine = refinement.curve(function, leak);
        refinement.require_within_reach(fine);
        auto range = fine.range() ? fine.range(fine.distance_from(coarse)) : std::nullopt;
        if (range && (range->most - range->least <= range->most / 500 || refinement.at_finest())) {
            // An interpolant is within twice the sum of the coefficients beyond its grid. Any more is detail
            // that both grids have stepped over.
            const Missed missed = guard.missed_by(refinement.grid(), range->most);
            const double unseen = std::max(0.0, missed.height - 2 * fine.beyond_grid());
            range = fine.range(fine.distance_from(coarse) + 4 * unseen);
            if (!range && refinement.at_finest()) {
                throw DegreeOutOfReach(fmt::format("the degree is over the limit of {}: near u = {:.6g} the "
                                                   "profile has detail that {} points do not resolve",
                                                   max_family_degree, missed.place,
                                                   2 * refinement.grid().half));
            }
        }
        const bool decided = range && range->least == range->most;
        // Beyond FFTW's precision, the last few grids cost too much to spend on a few parts in a thousand.
        const bool close_enough = range && refinement.grid().digits > fftw_digits &&
                                  refinement.grid().half >= (1U << 18U) &&
                                  range->most - range->least <= range->most / 500;
        if (decided || close_enough || refinement.at_finest()) {
            if (!range || range->most - range->least > std::max(2L, range->most / 20)) {
                throw numerics::AccuracyError(
                    fmt::format("the degree does not converge: grids of {} and {} points disagree by over 5%",
                                refinement.grid().half, 2 * refinement.grid().half));
            }
            const double margin = std::min(refinement.mass() - fine.error_at(range->most),
                                           fine.error_at(range->most - 1) - refinement.mass());
            const bool certified =
                decided && proof == Proof::where_possible && function.family.tail_bound &&
                certify_degree(function, mass, range->most, margin, inspection.lost_digits);
            return {function,
                    range->most,
                    range->least,
                    certified ? numerics::Evidence::certified : numerics::Evidence::numerical,
                    fine.leak(),
                    2 * refinement.grid().half,
                    refinement.grid().digits};
        }
        if (fine.limited_by_roundoff()) {
            refinement.add_digits();
        }
        coarse = std::move(fine);
    }
}

FamilyDegree best_degree(const Family& family, const Rational& scale, const Rational& mass, Proof proof) {
    return degree_of(best_member(family, scale, mass), mass, proof);
}

} // namespace scalelaw::theory
