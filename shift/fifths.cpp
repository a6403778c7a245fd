#include "shift/fifths.hpp"

#include "numerics/statistics/summary.hpp"
#include "shift/blocks.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace scalelaw::shift {

namespace {
using Eigen::Index;

// In one fifth.
constexpr Index fewest_rows = 10;
constexpr Index ample_rows = 2000;

/// The median of five normal variates is as sure as the mean of so many.
constexpr double median_worth = 3.5;

/// Independent rows pass this in four fifths of five once in 200 times, and in all five once in 5,000.
constexpr double faint_evidence = 0.9;

/// The rows, less the short stretches in which they are far more alike than elsewhere: a change that comes
/// in clumps is no habit of the stream.
Record without_clumps(const Record& rows) {
    constexpr double far = 9; // In median absolute deviations, which is 6 standard ones.
    const Series series = Series(rows).for_bursts();
    std::vector<bool> in_clump(rows.rows());
    for (const Index span : {short_burst, 2 * short_burst}) {
        const std::vector<double> products = series.products_within(span);
        const double usual = numerics::median(products);
        const auto distance = [usual](double product) { return std::abs(product - usual); };
        const double limit =
            usual + far * numerics::median({std::from_range, std::views::transform(products, distance)});
        for (Index first = 0; first < std::ssize(products); ++first) {
            if (products[first] > limit) {
                std::fill_n(in_clump.begin() + first, span, true);
            }
        }
    }
    std::vector<std::size_t> kept = all_rows(rows.rows());
    std::erase_if(kept, [&](std::size_t row) { return in_clump[row]; });
    return 2 * std::ssize(kept) > rows.rows() ? rows.select(kept) : rows;
}

} // namespace

Fifths::Fifths(const Record& sample, std::size_t spared)
    : rows_(std::min(sample.rows() / 5, ample_rows)), spared_(spared) {
    if (sample.rows() < 2 * fewest_rows) {
        return;
    }
    calm_ = without_clumps(sample.select(Blocks{rows_, sample.rows() / 5}.rows_of(sample.rows())));
    const Index length = calm_.rows() / 5;
    for (Index part = 0; part < 5 && rows_ >= fewest_rows; ++part) {
        const Series series(
            calm_.select({std::from_range, std::views::iota(part * length, (part + 1) * length)}));
        parts_.push_back({series.neighbours(), series.for_bursts(), series.likeliest_stride() > 1});
    }
}

bool Fifths::throughout(const auto& evidence_of, double least) const {
    std::vector<double> evidence(std::from_range, std::views::transform(parts_, evidence_of));
    std::ranges::sort(evidence);
    // Beside fifths with far more, faint evidence is likelier chance, and they hold a change.
    return !parts_.empty() && evidence[spared_] > std::clamp(evidence.back() / 3, least, clear_evidence);
}

bool Fifths::show_dependence() const {
    return throughout([](const Part& part) { return part.neighbours.together(); }, faint_evidence) ||
           throughout([](const Part& part) { return part.neighbours.alone(); }, clear_evidence) ||
           throughout([](const Part& part) { return part.has_turns ? stride_evidence : 0; },
                      clear_evidence) ||
           (hold_bursts(short_burst) &&
            throughout([](const Part& part) { return part.bursts.burst_evidence(short_burst); },
                       faint_evidence));
}

bool Fifths::exceed(const Neighbours& other) const {
    return throughout([&](const Part& part) { return part.neighbours.beyond(other).evidence(); },
                      clear_evidence);
}

bool Fifths::hold_bursts(Index span) const {
    return rows_ >= 4 * span;
}

double Fifths::burst_evidence(Index span) const {
    const auto of_part = [span](const Part& part) { return part.bursts.burst_evidence(span); };
    return std::sqrt(median_worth) *
           numerics::median({std::from_range, std::views::transform(parts_, of_part)});
}

double Fifths::worth_in_rows() const {
    return median_worth * static_cast<double>(rows_);
}

} // namespace scalelaw::shift
