#include "theory/families/formula_checks.hpp"

#include "numerics/formula/cancellation.hpp"
#include "numerics/formula/far_field.hpp"
#include "numerics/formula/singular_points.hpp"
#include "numerics/numbers/precision.hpp"
#include "numerics/parallel/parallel.hpp"
#include "numerics/transforms/cosine_transform.hpp"
#include "theory/families/degree.hpp"

#include <fmt/format.h>

namespace scalelaw::theory {
namespace {

using numerics::Piece;
using numerics::to_double;

/// Detail below this share of the mass is not sought.
constexpr double negligible_share = 1e-4;
constexpr std::size_t most_pieces = 20'000;

/// Digits for boxes as narrow as 2^-44, beside a zero of the second order.
int piece_digits(int lost_digits) {
    return 34 + lost_digits;
}

Real centre_size(const TestFunction& function) {
    return abs(function.family.in<Real>().profile(function.setting<Real>())(Real(0)));
}

std::vector<Piece> pieces_within(const TestFunction& function, const Inspection& inspection, double share) {
    const numerics::WorkingPrecision precision(piece_digits(inspection.lost_digits));
    const numerics::FormulaOnRange range = formula_of(function, inspection.lost_digits);
    auto pieces = pieces_of(range, range.start(), range.reach, share * centre_size(function),
                            inspection.singular, most_pieces);
    if (!pieces) {
        throw numerics::InputError("the formula has too much fine detail to be bounded between samples");
    }
    return *std::move(pieces);
}

struct Probe {
    double u;
    double length; ///< Of the stretch that it stands for.
};

/// The interpolant less the profile at each probe, by the barycentric formula: in x² for an even profile.
template <class T>
std::vector<double> gaps_at(const TestFunction& function, std::size_t half,
                            const std::vector<Probe>& probes) {
    const bool even = function.family.even;
    const std::vector<T> samples = chebyshev_samples<T>(function, half);
    const std::vector<T> sines = numerics::sines<T>(2 * half, 1, 2, half);
    std::vector<T> nodes(samples.size());
    std::vector<T> weights(samples.size());
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const std::size_t j = even ? i : i < half ? half - 1 - i : i - half;
        nodes[i] = even ? T(sines[j] * sines[j]) : i < half ? T(-sines[j]) : sines[j];
        weights[i] = (i % 2 == 0 ? 1 : -1) * sines[half - 1 - j] * (even ? sines[j] : T(1));
    }
    const T scale = numerics::number_as<T>(function.scale);
    return numerics::parallel_map(probes.size(), [&](std::size_t p) {
        const T x = scale * probes[p].u;
        const T at = even ? T(x * x) : x;
        const T value = function.profile<T>()(T(probes[p].u));
        T top = 0;
        T bottom = 0;
        T term = 0;
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            bottom += term = weights[i] / (at - nodes[i]);
            top += term *= samples[i] - value;
        }
        const double gap = std::abs(to_double(T(top / bottom)));
        return std::isnan(gap) ? 0 : gap; // The probe is a point of the grid.
    });
}

} // namespace

numerics::FormulaOnRange formula_of(const TestFunction& function, int lost_digits) {
    const double reach = function.family.support == Support::compact
                             ? 1
                             : std::exp2(std::ceil(std::log2(1 / std::max(to_double(function.scale), 1e-9))));
    return {function.family.formula.get(), function.values, reach, lost_digits};
}

Inspection examine_formula(const TestFunction& function) {
    Inspection inspection;
    inspection.lost_digits = numerics::digits_lost_in(formula_of(function, 0));
    const numerics::FormulaOnRange range = formula_of(function, inspection.lost_digits);
    inspection.singular = {-range.reach, range.reach};
    for (const numerics::SingularPoint& point : numerics::require_no_pole(range)) {
        inspection.singular.push_back(to_double(point.place));
        if (point.jump > 0) {
            inspection.jump =
                fmt::format("the formula jumps by {:.3g} at u = {:.6g}, from {}", point.jump,
                            inspection.singular.back(), describe_step(range.formula->steps[point.step]));
        }
    }
    return inspection;
}

double finest_detail_above(const TestFunction& function, const Inspection& inspection, double share) {
    double finest = inspection.finest_detail;
    if (function.family.formula == nullptr) {
        return finest;
    }
    for (const Piece& piece : pieces_within(function, inspection, share)) {
        // Pieces crowd toward a singular place whatever the formula does there.
        const auto is_near = [&](double place) {
            return std::abs(place - piece.centre) < 16 * piece.half_width;
        };
        if (piece.degree > 0 && std::ranges::none_of(inspection.singular, is_near)) {
            finest = std::min(finest, 2 * piece.half_width);
        }
    }
    return finest;
}

Leak formula_leak(const TestFunction& function, const Inspection& inspection, double mass) {
    const numerics::WorkingPrecision precision(piece_digits(inspection.lost_digits));
    const numerics::FormulaOnRange range = formula_of(function, inspection.lost_digits);
    const Real unit = centre_size(function);
    const Profile<Real> profile = function.profile<Real>();
    const auto size_at = [&](double u) { return std::abs(to_double(profile(Real(u)))); };
    std::size_t budget = most_pieces / 4;
    // To within `allowed`, or else, if that takes too many pieces, within the bound that is known.
    const auto integral = [&](double from, double to, double allowed, double bound, double& error) {
        const auto pieces =
            pieces_of(range, from, to, unit * allowed / (to - from), inspection.singular, budget);
        budget -= pieces ? pieces->size() : budget;
        error += pieces ? allowed : bound;
        double sum = 0;
        for (const Piece& piece :
             pieces.value_or(std::vector<Piece>{{(from + to) / 2, (to - from) / 2, 1}})) {
            error += 2 * piece.half_width * piece.unexplained / to_double(unit);
            sum += piece.degree == 0 ? 2 * piece.half_width * size_at(piece.centre)
                                     : adaptive_integral(size_at, piece.centre - piece.half_width,
                                                         piece.centre + piece.half_width, error);
        }
        return sum;
    };
    double inner_error = 0;
    const double inner = integral(range.start() / range.reach, 1, 1e-12, HUGE_VAL, inner_error);

    const double negligible = 1e-6 * mass * inner;
    std::vector<numerics::Octave> octaves = weighty_octaves(range, unit, negligible);
    const auto is_last = [](const numerics::Octave& octave) {
        return std::ilogb(octave.start) + 1 == numerics::farthest_octave;
    };
    if (const auto last = std::ranges::find_if(octaves, is_last);
        last != octaves.end() && last->bound > mass * inner) {
        throw DegreeOutOfReach("no degree is enough: the profile is not integrable, for it does not decay "
                               "fast enough to have a finite mass on the whole line");
    }
    std::ranges::sort(octaves, std::greater{}, &numerics::Octave::bound);
    double error = 100 * negligible;
    double outer = 0;
    for (const auto& [start, bound] : octaves) {
        outer += integral(std::min(start, 2 * start), std::max(start, 2 * start),
                          std::max(negligible, 1e-8 * outer), bound, error);
    }
    const double share = outer / (inner + outer);
    return {share, (error + share * inner_error) / (inner + outer)};
}

SampleGuard::SampleGuard(const TestFunction& function, const Inspection& inspection, double mass)
    : function_(&function), lost_digits_(inspection.lost_digits) {
    if (function.family.formula != nullptr) {
        pieces_ = pieces_within(function, inspection, negligible_share * mass);
        const numerics::WorkingPrecision precision(piece_digits(lost_digits_));
        centre_size_ = to_double(centre_size(function));
    }
}

Missed SampleGuard::missed_by(const Grid& grid, long degree) const {
    constexpr std::size_t most_probes = 4000;
    const double scale = to_double(function_->scale);
    const double spacing = std::numbers::pi / (2 * static_cast<double>(grid.half));
    Missed missed;
    std::vector<Probe> probes;
    if (function_->family.support == Support::compact && std::acos(scale) < 16 * spacing) {
        probes = {{1 / scale, 1 / scale - 1}, {-1 / scale, 1 / scale - 1}};
    }
    for (const Piece& piece : pieces_) {
        if (piece.unexplained / centre_size_ > missed.height) {
            missed = {piece.unexplained / centre_size_, 0, piece.centre};
        }
        const double low = std::max(piece.centre - piece.half_width, -1 / scale);
        const double high = std::min(piece.centre + piece.half_width, 1 / scale);
        if (low < high && scale * (high - low) / spacing < piece.degree) {
            const int count = std::min(2 + static_cast<int>(piece.degree) / 3, 24);
            for (int i = 0; i < count; ++i) {
                // Off the middle of each stretch, where a formula of round numbers might have a zero.
                probes.push_back(
                    {std::lerp(low, high, (i + std::numbers::egamma) / count), (high - low) / count});
            }
        }
    }
    if (probes.size() > most_probes) {
        return {HUGE_VAL, HUGE_VAL, std::ranges::min(probes, {}, &Probe::length).u};
    }
    if (probes.empty()) {
        return missed;
    }
    const numerics::WorkingPrecision precision(grid.digits + 5);
    const bool in_double = grid.digits <= double_digits;
    const std::vector<double> gaps = in_double ? gaps_at<double>(*function_, grid.half, probes)
                                               : gaps_at<Real>(*function_, grid.half, probes);
    const double roundoff = 30 * std::pow(10.0, lost_digits_ - grid.digits - (in_double ? 0 : 5));
    for (std::size_t i = 0; i < probes.size(); ++i) {
        const double gap = std::max(0.0, gaps[i] - roundoff);
        // Dirichlet's kernel spreads it: as high as the degree, and falling with the distance to the edge.
        const double spread =
            1 / std::max(1 / static_cast<double>(degree), scale * (1 - std::abs(probes[i].u)));
        missed.effect += gap * scale * probes[i].length * spread / std::numbers::pi;
        if (gap > missed.height) {
            missed.height = gap;
            missed.place = probes[i].u;
        }
    }
    return missed;
}

} // namespace scalelaw::theory
