#include "theory/legendre/resolution.hpp"

#include "numerics/numbers/interval.hpp"
#include "numerics/numbers/precision.hpp"
#include "numerics/parallel/parallel.hpp"
#include "theory/legendre/coefficient_table.hpp"

#include <fmt/format.h>

#include <optional>

namespace scalelaw::theory {
namespace {

using numerics::enclose;

/// The two norms as functions of the degree. Both rise with it, but their ratio need not.
class ResolutionSearch {
public:
    ResolutionSearch(const Features& features, const ResolutionThreshold& threshold, int max_degree)
        : difference_(features, FeatureShape::ring_minus_disk, max_degree), level_(enclose(threshold.level)),
          max_degree_(max_degree) {
        if (threshold.relative) {
            disk_.emplace(features, FeatureShape::disk, max_degree);
        }
    }

    /// Raises `unresolved` over every degree that is shown not to resolve; true if the next one does.
    bool advance(int& unresolved) const {
        // Degrees up to n fail if the difference at n is within the threshold of the first of them.
        while (unresolved < max_degree_) {
            const int first = unresolved + 2;
            if (exceeds(first, first)) {
                return true;
            }
            unresolved = exceeds(max_degree_, first) ? first : max_degree_;
            for (int beyond = max_degree_ + 2; beyond - unresolved > 2;) {
                const int middle = (unresolved + beyond) / 4 * 2;
                (exceeds(middle, first) ? beyond : unresolved) = middle;
            }
        }
        return false;
    }

    Interval ratio(int degree) const {
        const Interval quick = ratio(&CoefficientTable::quick_norm, degree, degree);
        return numerics::is_tight(quick, 6) ? quick : ratio(&CoefficientTable::norm, degree, degree);
    }

private:
    Interval ratio(Interval (CoefficientTable::*norm)(int) const, int degree, int disk_degree) const {
        return (difference_.*norm)(degree) / (disk_ ? (*disk_.*norm)(disk_degree) : Interval(1));
    }

    bool exceeds(int degree, int disk_degree) const {
        const Interval quick = ratio(&CoefficientTable::quick_norm, degree, disk_degree);
        if (numerics::certainly_less(level_, quick) || numerics::certainly_less(quick, level_)) {
            return numerics::certainly_less(level_, quick);
        }
        return numerics::decide_less(level_, ratio(&CoefficientTable::norm, degree, disk_degree));
    }

    CoefficientTable difference_;
    std::optional<CoefficientTable> disk_;
    Interval level_;
    int max_degree_;
};

int degree_limit(const Features& features) {
    const Rational by_reach = max_resolved_reach * features.clearance() / features.scale;
    return static_cast<int>(numerics::to_double(std::min(by_reach, Rational(max_resolved_degree)))) / 2 * 2;
}

} // namespace

Resolution resolved_degree(const Features& features, const ResolutionThreshold& threshold) {
    if (threshold.level <= 0) {
        throw numerics::InputError("the threshold must be above 0");
    }
    const int limit = degree_limit(features);
    int unresolved = 0;
    const auto search_in_growing_tables = [&]() -> Resolution {
        while (unresolved < limit) {
            const ResolutionSearch search(features, threshold, std::min(limit, std::max(16, 2 * unresolved)));
            if (search.advance(unresolved)) {
                return {numerics::decided(unresolved + 2), search.ratio(unresolved + 2)};
            }
        }
        throw numerics::InputError(
            fmt::format("the difference stays within the threshold through degree {}, the "
                        "limit at this scale; lower the threshold",
                        limit));
    };
    return numerics::with_enough_precision(8, search_in_growing_tables, 320);
}

PowerLaw fit_power_law(const std::vector<Rational>& scales, const std::vector<int>& degrees) {
    std::vector<Interval> x(scales.size());
    std::vector<Interval> y(degrees.size());
    std::ranges::transform(scales, x.begin(), [](const Rational& scale) { return log(enclose(scale)); });
    std::ranges::transform(degrees, y.begin(), [](int degree) { return log(Interval(degree)); });
    const auto line = numerics::fit_line(x, y);
    return {exp(line.intercept), line.slope, line.correlation, line.residuals};
}

ResolutionCurve resolution_curve(const std::vector<Rational>& scales, const ResolutionThreshold& threshold) {
    const auto degrees = numerics::parallel_map(scales.size(), [&](std::size_t i) {
        return resolved_degree(feature_at_origin(scales[i]), threshold).degree.value();
    });
    return {scales, degrees, fit_power_law(scales, degrees)};
}

std::vector<Rational> paper_resolution_scales() {
    return {{3, 10}, {1, 5}, {3, 20}, {1, 10}, {7, 100}, {1, 20}};
}

std::vector<Rational> fine_resolution_scales() {
    return {{1, 100}, {1, 200}, {1, 500}, {1, 1000}, {1, 10'000}};
}

std::vector<Rational> relative_resolution_scales() {
    return {{1, 10}, {1, 20}, {1, 50}, {1, 100}, {1, 200}};
}

} // namespace scalelaw::theory
