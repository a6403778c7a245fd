#include "numerics/formula/far_field.hpp"

#include "numerics/numbers/interval.hpp"
#include "numerics/numbers/precision.hpp"

namespace scalelaw::numerics {
namespace {

class FarField {
public:
    FarField(const FormulaOnRange& range, Real unit, double negligible)
        : range_(&range), unit_(std::move(unit)), negligible_(negligible) {}

    /// From ±2^first to ±2^last.
    void search(int side, int first, int last) {
        // A difference that vanishes far out must do so beside the length of the stretch.
        const WorkingPrecision precision(digits_ + last / 3);
        Evaluator<Interval> enclose_on = range_->evaluator<Interval>();
        const double start = std::ldexp(side, first);
        const double end = std::ldexp(side, last);
        const auto bound_in = [&](int cells) {
            Real sum = 0;
            for (int i = 0; i < cells; ++i) {
                const auto point = [&](int j) {
                    return Interval(std::lerp(start, end, static_cast<double>(j) / cells));
                };
                sum += magnitude(enclose_on(span_of(point(i), point(i + 1))));
            }
            return isfinite(sum) ? to_double(sum / unit_ * std::abs(end - start) / cells) : HUGE_VAL;
        };
        if (bound_in(1) <= negligible_ || !is_bounded(enclose_on(Interval(start * 1.0001)))) {
            return;
        }
        if (last - first > 1) {
            const int middle = std::min((first + last) / 2, 2 * first + 1);
            search(side, first, middle);
            search(side, middle, last);
        } else if (const double bound = bound_in(first < 64 ? 16 : 2); bound > negligible_) {
            octaves.push_back({start, bound});
        }
    }

    std::vector<Octave> octaves;

private:
    const FormulaOnRange* range_;
    Real unit_;
    double negligible_;
    int digits_ = working_digits();
};

} // namespace

std::vector<Octave> weighty_octaves(const FormulaOnRange& range, const Real& unit, double negligible) {
    FarField field(range, unit, negligible);
    field.search(1, 0, farthest_octave);
    if (!is_even(*range.formula)) {
        field.search(-1, 0, farthest_octave);
    }
    return field.octaves;
}

} // namespace scalelaw::numerics
