#include "theory/families/detection.hpp"

#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/parse.hpp"
#include "numerics/numbers/precision.hpp"
#include "numerics/transforms/cosine_range.hpp"
#include "theory/families/error_curve.hpp"
#include "theory/families/formula_checks.hpp"
#include "theory/families/parameter_space.hpp"
#include "theory/families/truncations.hpp"

#include <bit>
#include <fmt/format.h>

namespace scalelaw::theory {
namespace {

using numerics::to_double;

/// Three digits below the mass keep round-off out of the ratio.
int digits_for(double mass, int lost_digits) {
    const int needed = static_cast<int>(std::ceil(2.99 - std::log10(mass))) + lost_digits;
    return needed <= double_digits ? double_digits : needed + 4;
}

long degree_limit(int digits) {
    return digits <= double_digits ? max_family_degree : max_precise_detecting_degree;
}

std::size_t finest_half(int digits) {
    return digits <= double_digits ? 1U << 22U : 1U << 20U;
}

/// So many points for each coefficient, and a few dozen within the scale.
Grid grid_for(const TestFunction& function, long degree, std::size_t points_per_coefficient, int digits) {
    const double half = std::max(0.5 * degree * points_per_coefficient, 64 / to_double(function.scale));
    return {std::bit_ceil(static_cast<std::size_t>(std::clamp<double>(half, 256, finest_half(digits)))),
            digits};
}

/// Only the polynomial enters, so it does not matter how its coefficients were found.
Detection certify(const TestFunction& function, std::vector<Real> cosines, double tolerance) {
    const AngleFrame frame(function);
    const numerics::CosineRange range(cosines, tolerance);
    double highest = range.upper_bound({frame.centre + frame.reach, 1});
    if (frame.centre > 0) {
        highest = std::max(highest, range.upper_bound({0, frame.centre - frame.reach}));
    }
    const numerics::WorkingPrecision precision(20);
    const Interval slack = Interval(tolerance) / 100; // For the rounding of the coefficients to decimals.
    const Interval top = highest + slack;
    const Interval bottom = range.lower_bound({0, 1}) - slack;
    const Interval centre = range.lower_bound({frame.centre, frame.centre}) - slack;

    Detection found{function, frame.stride * (std::ssize(cosines) - 1)};
    // With M < p(0), the ratio rises as m falls.
    found.detects_above =
        numerics::certainly_less(top, centre) ? (top - bottom) / (centre - bottom) : Interval(HUGE_VAL);
    found.coefficients.resize(found.degree + 1);
    double norm = 0;
    for (std::size_t j = 0; j < cosines.size(); ++j) {
        norm += std::abs(to_double(cosines[j]));
        auto* const coefficient = cosines[j].backend().data();
        mpfr_mul_si(coefficient, coefficient, j % 2 == 0 ? 1 : -1, MPFR_RNDN);
        found.coefficients[frame.stride * j].swap(cosines[j]);
    }
    found.coefficient_digits = std::max(17, static_cast<int>(std::log10(norm / to_double(slack))) + 2);
    return found;
}

std::optional<Detection> first_certified(const TestFunction& function, const Rational& mass,
                                         const Truncations& series, long degree) {
    const double level = to_double(mass);
    for (std::optional<long> next = degree; next;) {
        double proved = 0;
        // A tighter bound is dearer, and is needed only for a ratio close to the mass.
        for (const double share : {1e-4, 1e-8}) {
            Detection found = certify(function, series.coefficients(*next), share * level);
            if (numerics::less(found.detects_above, mass).proved()) {
                return found;
            }
            if (proved = to_double(found.detects_above); proved > 1.001 * level) {
                break;
            }
        }
        // The estimate was low by this factor, and is likely to be so at the next degrees too.
        const double bias = std::clamp(series.detects_above(*next) / proved, 0.5, 1.0);
        next = series.least_degree(*next + 1, max_family_degree, bias * level);
    }
    return std::nullopt;
}

/// Decides, from the ratios at the top of ever finer grids, that no degree within the limit will do.
class Outlook {
public:
    void require_hope(const Truncations& series, double mass, double scale, long limit) {
        const double ratio = series.detects_above(series.top());
        const double bandwidth = scale * static_cast<double>(series.top());
        if (series.limit() >= mass && bandwidth >= 200 - 4 * std::log(mass)) {
            throw DegreeOutOfReach(fmt::format(
                "no degree detects the mass: the profile's values at and beyond the scale, and below 0, "
                "hide any mass under about {:.2g}",
                series.limit()));
        }
        const double earlier_fall =
            std::exchange(fall_, std::log(ratio_ / ratio) / std::log2(series.top() / top_));
        ratio_ = ratio;
        top_ = static_cast<double>(series.top());
        double forecast = top_;
        if (bandwidth >= 1000 && std::min(fall_, earlier_fall) > 0.1) {
            // These grids are coarse, so only the root of the growth that they show is trusted.
            const double growth = std::max(1.0, std::sqrt(fall_ / earlier_fall));
            forecast = degree_after_fall(std::log(ratio / mass), {top_, fall_ * growth, growth});
        }
        if (series.top() >= limit || forecast > 2.0 * limit) {
            throw DegreeOutOfReach(fmt::format("the detecting degree is over the limit of {}{}", limit,
                                               series.top() < limit ? ", to judge by the fall so far" : ""));
        }
    }

private:
    double top_ = 1;
    double ratio_ = 1;
    double fall_ = 0;
};

/// The search keeps to degrees at which each step is cheap. At finer scales the best values hardly change.
constexpr long highest_searched_sharp_degree = 4000;
constexpr long highest_searched_degree = 60'000;

TestFunction detecting_member(const Family& family, const Rational& scale, const Rational& mass) {
    const long sharp = sharp_family_degree(scale, mass);
    if (family.detecting_values) {
        return {family, scale, family.detecting_values(scale, mass)};
    }
    ParameterSpace space(family, scale * std::max(1L, sharp / highest_searched_sharp_degree), mass);
    if (space.dimension() == 0) {
        return {family, scale, space.function().values};
    }
    const double level = to_double(mass);
    const int digits = digits_for(level, space.inspection().lost_digits);
    const long stride = family.even ? 2 : 1;
    const auto shortfall_at = [&](long degree, std::size_t points_per_coefficient) {
        return space.objective([=](const TestFunction& member) {
            const Grid grid =
                grid_for(member, degree, digits > double_digits ? 10 : points_per_coefficient, digits);
            return std::log(Truncations(member, level, grid).detects_above(degree) / level);
        });
    };

    // The least shortfall falls steadily with the degree, so its zero is found by secants.
    long low = sharp_family_degree(space.function().scale, mass) - stride;
    long high = highest_searched_degree;
    long degree = (low + low / 8) / stride * stride + stride;
    CubePoint best = space.scan(shortfall_at(degree, 16));
    std::optional<CubePoint> enough;
    for (double slope = std::log(level) - 1;;) {
        (best.value < 0 ? high : low) = degree;
        enough = best.value < 0 ? best : enough;
        const double factor = std::clamp(std::exp(-best.value / slope), 0.5, 4.0);
        if (high - low <= std::max(stride, high / 2000) || !std::isfinite(best.value) ||
            (!enough && slope > -0.2 && degree > 50 * sharp)) {
            break;
        }
        const long next =
            std::clamp(std::lround(degree * factor / stride) * stride, low + stride, high - stride);
        const double step = std::log(static_cast<double>(next) / degree);
        const double before = best.value;
        best = std::abs(step) > 0.3 ? space.scan(shortfall_at(next, 16))
                                    : space.settle(shortfall_at(next, 16), best);
        slope = std::min(-0.1, std::abs(step) > 0.02 ? (best.value - before) / step : slope);
        degree = next;
    }
    if (enough && digits <= double_digits && high <= highest_searched_sharp_degree) {
        // The shortfall ripples with the parameters, and with the degree: try both degrees below, on a finer
        // grid.
        CubePoint settled = space.comb(shortfall_at(high, 64), *enough);
        for (long below = high - stride; below >= std::max(stride, high - 2 * stride); below -= stride) {
            if (const CubePoint lower = space.comb(shortfall_at(below, 64), settled); lower.value < 0) {
                settled = lower;
                high = below;
            }
        }
        enough = settled;
    }
    return {family, scale, space.move_to(enough.value_or(best).position).values};
}

} // namespace

std::string Detection::detects_above_text(const Rational& mass) const {
    for (int digits = 4;; ++digits) {
        const std::string text = numerics::upper_bound_text(detects_above, digits);
        if (numerics::parse_number(text).value().value < mass) {
            return text;
        }
    }
}

Detection detection_of(const TestFunction& function, const Rational& mass) {
    const long sharp = sharp_family_degree(function.scale, mass);
    const Inspection inspection = inspect(function);
    const double level = to_double(mass);
    const double scale = to_double(function.scale);
    const int digits = digits_for(level, inspection.lost_digits);
    const SampleGuard guard(function, inspection, level);

    Grid grid = grid_for(
        function, std::max<long>(sharp, std::min(1 / (scale * inspection.finest_detail), 1e5)), 16, digits);
    Outlook outlook;
    for (long coarser = 0;;) {
        const Truncations series(function, level, grid);
        const bool finest = grid.half >= finest_half(digits);
        // A little above the mass, so that the certificate and not the estimate decides a close case.
        const auto degree = series.least_degree(sharp, degree_limit(digits), 1.001 * level);
        if (degree) {
            const Missed missed = guard.missed_by(grid, *degree);
            // Two grids must agree: exactly, or, once they are fine, to 0.5%.
            const bool agree = std::abs(*degree - coarser) <= (grid.half >= 1U << 16U ? *degree / 200 : 0);
            if (finest && missed.effect > level / 2) {
                throw numerics::AccuracyError(
                    fmt::format("the profile has detail near u = {:.6g} that {} points do not resolve",
                                missed.place, 2 * grid.half));
            }
            if (finest || (agree && missed.effect <= level / 20 &&
                           grid.half >= static_cast<std::size_t>(16 * *degree))) {
                if (auto found = first_certified(function, mass, series, *degree)) {
                    return *std::move(found);
                }
            }
        } else {
            outlook.require_hope(series, level, scale, degree_limit(digits));
        }
        if (finest) {
            throw numerics::AccuracyError(
                "no truncation could be certified, for round-off is as large as the mass");
        }
        coarser = degree.value_or(0);
        grid.half = std::min(finest_half(digits), grid.half * (degree ? 2 : 4));
    }
}

Detection best_detection(const Family& family, const Rational& scale, const Rational& mass) {
    return detection_of(detecting_member(family, scale, mass), mass);
}

} // namespace scalelaw::theory
