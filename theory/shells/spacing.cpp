#include "theory/shells/spacing.hpp"

#include "numerics/core/errors.hpp"
#include "numerics/numbers/interval.hpp"

namespace scalelaw::theory {
namespace {

/// The range of the largest of the values.
Interval largest_of(const std::vector<Interval>& values) {
    Real low = numerics::lower_end(values.front());
    Real high = numerics::upper_end(values.front());
    for (const Interval& value : values) {
        low = std::max(low, numerics::lower_end(value));
        high = std::max(high, numerics::upper_end(value));
    }
    return numerics::span_of(numerics::enclose(low), numerics::enclose(high));
}

/// The one zero of J₀ in [low, low + 1]. MPFR rounds correctly, so the signs are certain.
Interval bessel_zero_after(double low) {
    const auto is_positive = [](double x) {
        Real value = x;
        mpfr_j0(value.backend().data(), value.backend().data(), MPFR_RNDN);
        return value > 0;
    };
    double high = low + 1;
    for (double x = low + 0.5; low < x && x < high; x = (low + high) / 2) {
        (is_positive(x) == is_positive(low) ? low : high) = x;
    }
    return numerics::span_of(Interval(low), Interval(high));
}

} // namespace

ShellSpacing spacing_of(const Shells& shells) {
    const std::vector<Interval> radii = shells.radii();
    if (radii.size() < 3) {
        throw numerics::InputError("a spacing takes three shells or more");
    }
    std::vector<Interval> gaps;
    std::vector<Interval> negated_gaps;
    for (std::size_t i = 1; i < radii.size(); ++i) {
        gaps.push_back(radii[i] - radii[i - 1]);
        negated_gaps.push_back(-gaps.back());
    }
    negated_gaps.pop_back();
    return {largest_of(gaps), -largest_of(negated_gaps), gaps.back(), largest_of(shells.rule.weights)};
}

Interval rim_gap_constant() {
    return (numerics::power(bessel_zero_after(5), 2) - numerics::power(bessel_zero_after(2), 2)) / 8;
}

} // namespace scalelaw::theory
