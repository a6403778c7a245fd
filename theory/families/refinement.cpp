#include "theory/families/refinement.hpp"

#include "theory/families/degree.hpp"

#include <fmt/format.h>

#include <bit>

namespace scalelaw::theory {
namespace {

constexpr std::size_t finest_by_fftw = 1U << 22U;
constexpr std::size_t finest_beyond_fftw = 1U << 20U;

[[noreturn]] void refuse_degree(const std::string& detail) {
    throw DegreeOutOfReach(fmt::format("the degree is over the limit of {}{}", max_family_degree, detail));
}

} // namespace

Refinement::Refinement(const TestFunction& function, const Rational& mass, const Inspection& inspection)
    : scale_(numerics::to_double(function.scale)), mass_(numerics::to_double(mass)),
      support_share_(function.family.support == Support::compact ? scale_ : 1),
      spare_digits_(inspection.lost_digits) {
    const auto optimum = static_cast<double>(sharp_family_degree(function.scale, mass));
    const double resolving = std::numbers::pi / 2 / (scale_ * std::min(inspection.finest_detail, 0.125));
    if (resolving > finest_beyond_fftw * (inspection.finest_detail < 0.125 ? 1 : 2)) {
        refuse_degree(fmt::format(": the profile has detail as fine as {:.1g} in x",
                                  scale_ * std::min(inspection.finest_detail, 1.0)));
    }
    grid_.half = std::bit_ceil(static_cast<std::size_t>(std::max({64.0, 2.5 * optimum, resolving})));
    suit_digits_to_grid();
    while (at_finest()) {
        grid_.half /= 2;
    }
}

void Refinement::suit_digits_to_grid() {
    constexpr double clearance = 30;
    const double points = support_share_ * static_cast<double>(grid_.half);
    const int needed =
        static_cast<int>(std::ceil(std::log10(clearance * std::sqrt(points) / mass_))) + spare_digits_;
    grid_.digits = needed > fftw_digits ? needed + 5 : std::max(needed, double_digits);
}

bool Refinement::at_finest() const {
    return grid_.half >= (grid_.digits <= fftw_digits ? finest_by_fftw : finest_beyond_fftw);
}

void Refinement::double_grid() {
    grid_.half *= 2;
    suit_digits_to_grid();
    if (grid_.half > finest_beyond_fftw) { // Any round-off that this leaves shows in the uncertainty.
        grid_.digits = std::min(grid_.digits, fftw_digits);
    }
}

void Refinement::add_digits() {
    const int wanted = grid_.half < finest_beyond_fftw ? grid_.digits + 3 : 0;
    for (; grid_.digits < wanted; suit_digits_to_grid()) {
        ++spare_digits_;
    }
}

ErrorCurve Refinement::curve(const TestFunction& function, const Leak& leak) const {
    return {sampled_spectrum(function, Basis::chebyshev, grid_), leak, mass_};
}

void Refinement::require_within_reach(const ErrorCurve& curve) const {
    constexpr double bandwidth_for_forecast = 2000;
    if (curve.leak() >= mass_) {
        throw DegreeOutOfReach(fmt::format(
            "no degree is enough: a share {:.3g} of the profile leaks outside the scale, more than the mass",
            curve.leak()));
    }
    if (const auto range = curve.range()) {
        if (range->least > max_family_degree) {
            refuse_degree("");
        }
        return;
    }
    const auto forecast = curve.forecast();
    if (forecast && bandwidth() >= bandwidth_for_forecast && *forecast > 2 * max_family_degree) {
        refuse_degree(", to judge by the decay so far");
    }
    if (at_finest()) {
        if (curve.error_at(max_family_degree) > mass_) {
            refuse_degree("");
        }
        throw numerics::AccuracyError(fmt::format("the degree cannot be found: on {} points the error is "
                                                  "still uncertain by {:.1g}, too much for the mass",
                                                  2 * grid_.half, curve.uncertainty()));
    }
}

} // namespace scalelaw::theory
