#include "numerics/formula/singular_points.hpp"

#include "numerics/numbers/generic.hpp"
#include "numerics/numbers/precision.hpp"

#include <fmt/format.h>

#include <array>

namespace scalelaw::numerics {
namespace {

/// A limit is judged from values at distances of 2^-160, 2^-200 and 2^-240, far inside any feature of a
/// formula with sane numbers. From one to the next |u|^0.01 falls to 0.76, and a jump does not fall.
constexpr int first_distance_bits = 160;
constexpr int bits_between_distances = 40;
constexpr double least_fall = 0.8;

/// What lies within 2^-24 of an end of the range counts as the end, and is not pursued further.
constexpr int end_bits = 24;

struct SuspectCell {
    Interval cell;
    std::size_t step;
};

/// An enclosure can be unbounded by its own fault, so one value decides.
void require_finite_inside(const FormulaOnRange& range, const Interval& cell) {
    Evaluator<Real> evaluate = range.evaluator<Real>();
    if (isfinite(evaluate(middle(cell)))) {
        return;
    }
    const std::vector<Real>& values = evaluate.values();
    const auto first = std::ranges::find_if(values, [](const Real& value) { return !isfinite(value); });
    throw InputError(fmt::format("the formula is not finite at u = {:.4g}: {} is infinite or undefined there",
                                 to_double(cell),
                                 describe_step(range.formula->steps[first - values.begin()])));
}

std::vector<SuspectCell> narrowed(const FormulaOnRange& range, std::vector<SuspectCell> suspects,
                                  int halvings) {
    constexpr std::size_t most_suspects = 2000;
    CellEvaluator evaluator(range);
    for (int level = 0; level < halvings && !suspects.empty(); ++level) {
        std::vector<SuspectCell> next;
        for (const SuspectCell& suspect : suspects) {
            const auto [left, right] = halves_of(suspect.cell);
            for (const Interval& half : {left, right}) {
                if (const auto step = evaluator.enclose_steps(half)) {
                    next.push_back({half, *step});
                } else if (mpfi_bounded_p(evaluator.enclosures().back().backend().data()) == 0) {
                    require_finite_inside(range, half);
                }
            }
        }
        if (next.size() > most_suspects) {
            const SuspectCell& typical = next[next.size() / 2];
            throw InputError(
                fmt::format("the formula cannot be shown to be continuous near u = {:.3g}, where {} may be "
                            "singular; try it in factored form",
                            to_double(typical.cell), describe_step(range.formula->steps[typical.step])));
        }
        suspects = std::move(next);
    }
    return suspects;
}

double jump_at(const FormulaOnRange& range, const SingularPoint& point, const Real& noise) {
    Evaluator<Real> evaluate = range.evaluator<Real>();
    // The values on both sides, at each distance.
    std::array<Real, 6> values;
    for (int i = 0; i < 6; ++i) {
        values.at(i) = evaluate(
            ldexp(Real(i % 2 == 0 ? -1 : 1), -first_distance_bits - bits_between_distances * (i / 2)) +
            point.place);
    }
    const auto spread = [&](int first) {
        const auto [least, most] = std::minmax_element(values.begin() + first, values.begin() + first + 4);
        return *most - *least;
    };
    const auto size = [&](int first) { return std::max(abs(values.at(first)), abs(values.at(first + 1))); };
    const bool finite = std::ranges::all_of(values, [](const Real& value) { return isfinite(value); });
    if (finite && (spread(2) <= noise * size(0) || spread(2) <= least_fall * spread(0))) {
        return 0;
    }
    const std::string cause = describe_step(range.formula->steps[point.step]);
    const double place = std::abs(to_double(point.place)) < 1e-60 ? 0 : to_double(point.place);
    if (!finite || (size(2) - size(0) > spread(0) / 8 && size(4) - size(2) > spread(2) / 8)) {
        throw InputError(fmt::format("the formula has a pole at u = {:.6g}, from {}", place, cause));
    }
    return to_double(spread(2));
}

} // namespace

std::vector<SingularPoint> singular_points(const FormulaOnRange& range, int digits) {
    const int first_halvings = end_bits + std::ilogb(range.reach);
    const double start = range.start();
    std::vector<SuspectCell> suspects;
    {
        const WorkingPrecision precision(38 + range.lost_digits);
        suspects = narrowed(range, {{span_of(Interval(start), Interval(range.reach)), 0}}, first_halvings);
    }
    std::erase_if(suspects,
                  [&](const SuspectCell& suspect) { return magnitude(suspect.cell) == range.reach; });

    constexpr int spare_halvings = 16; // So that the cells around one place are far closer than `apart`.
    // Near a double zero such as that of 1 - cos u, half of all digits cancel.
    const WorkingPrecision precision(4 * digits + 20 + range.lost_digits);
    suspects = narrowed(range, std::move(suspects),
                        static_cast<int>(digits * std::log2(10)) + spare_halvings - end_bits);
    const Real apart = real_power(Real(10), Real(-digits));
    std::vector<SingularPoint> points;
    for (const SuspectCell& suspect : suspects) {
        const Real place = magnitude(suspect.cell) < apart ? Real(0) : middle(suspect.cell);
        if (points.empty() || place - points.back().place > apart) {
            points.push_back({place, suspect.step});
        }
    }
    for (std::size_t i = 0, found = points.size(); start == 0 && i < found; ++i) {
        if (points[i].place != 0) {
            points.push_back({-points[i].place, points[i].step});
        }
    }
    std::ranges::sort(points, [](const auto& a, const auto& b) { return a.place < b.place; });
    return points;
}

std::vector<SingularPoint> require_no_pole(const FormulaOnRange& range) {
    constexpr int place_digits = 75; // Well within the least distance of jump_at, 2^-240.
    std::vector<SingularPoint> points = singular_points(range, place_digits);
    const WorkingPrecision precision(7 * place_digits + range.lost_digits);
    // From the right, so that a fault of an even formula is reported at a positive u.
    std::for_each(points.rbegin(), points.rend(),
                  [&](SingularPoint& point) { point.jump = jump_at(range, point, Real(1e-90)); });
    return points;
}

} // namespace scalelaw::numerics
