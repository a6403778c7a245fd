#include "proofs_check/framework/sampled.hpp"

#include "numerics/numbers/interval.hpp"
#include "numerics/statistics/summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace scalelaw::proofs_check {
namespace {

using numerics::Range;

/// To the second digit of the spread.
std::string to_spread(double value, double spread) {
    const int places = spread > 0 ? 1 - static_cast<int>(std::floor(std::log10(spread))) : 3;
    return std::abs(value) < 1e-3 && places > 6 ? fmt::format("{:.2e}", value)
                                                : fmt::format("{:.{}f}", value, std::max(places, 0));
}

std::string range_text(Range range) {
    const double spread = (range.high - range.low) / 8;
    return fmt::format("[{}, {}]", to_spread(range.low, spread), to_spread(range.high, spread));
}

Truth meets(const Range& from_replicates, const Range& other) {
    return at_most(numerics::sampled(from_replicates.low), other.high) &&
           at_most(other.low, numerics::sampled(from_replicates.high));
}

numerics::Graded<double> mean_of(std::span<const double> values) {
    return numerics::sampled(numerics::summarise(values).mean);
}

void report_mean(const Checks& check, std::string name, std::span<const double> values, const Truth& passed,
                 const std::string& wanted) {
    check.that(std::move(name), passed,
               fmt::format("{}, mean in {}; {}", describe_replicates(values),
                           range_text(numerics::mean_interval(values, miss_per_interval)), wanted));
}

} // namespace

std::size_t many_replicates(const Settings& settings) {
    return std::max<std::size_t>(settings.replicates,
                                 numerics::distribution_free_replicates(miss_per_interval));
}

std::string describe_replicates(std::span<const double> values) {
    const numerics::SampleSummary sample = numerics::summarise(values);
    return fmt::format("{} ± {} ({} replicates)", to_spread(sample.mean, sample.deviation),
                       to_spread(sample.deviation, sample.deviation), sample.count);
}

void check_printed_draw(const Checks& check, std::string name, std::span<const double> values,
                        const PrintedNumber& printed) {
    const Range predicted = numerics::prediction_interval(values, miss_per_interval);
    const Range rounded{numerics::to_double(printed.value - printed.last_place / 2),
                        numerics::to_double(printed.value + printed.last_place / 2)};
    check.that(std::move(name), meets(predicted, rounded),
               fmt::format("{}, a draw in {}", describe_replicates(values), range_text(predicted)), printed);
}

void check_mean(const Checks& check, std::string name, std::span<const double> values, Range theory) {
    report_mean(check, std::move(name), values,
                meets(numerics::mean_interval(values, miss_per_interval), theory),
                theory.low < theory.high ? fmt::format("theory [{:.6g}, {:.6g}]", theory.low, theory.high)
                                         : fmt::format("theory {:.6g}", theory.low));
}

void check_none_below(const Checks& check, std::string name, std::span<const double> values, double bound) {
    check.that(std::move(name), at_most(bound, numerics::sampled(std::ranges::min(values))),
               fmt::format("{} against {:.6f}", describe_replicates(values), bound));
}

void check_mean_above(const Checks& check, std::string name, std::span<const double> values, double bound) {
    report_mean(check, std::move(name), values, less(bound, mean_of(values)),
                fmt::format("must be above {}", bound));
}

void check_mean_below(const Checks& check, std::string name, std::span<const double> values, double bound) {
    report_mean(check, std::move(name), values, less(mean_of(values), bound),
                fmt::format("must be below {}", bound));
}

} // namespace scalelaw::proofs_check
