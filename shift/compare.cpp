#include "shift/compare.hpp"

#include "numerics/core/errors.hpp"
#include "shift/dependence.hpp"
#include "shift/repeats.hpp"
#include "shift/steps.hpp"

#include <cmath>
#include <fmt/format.h>

namespace scalelaw::shift {
namespace {

using numerics::Cloud;
using numerics::InputError;

std::size_t permutations_for(const CompareOptions& options) {
    if (!(options.level > 0 && options.level < 1)) {
        throw InputError("the level must be strictly between 0 and 1");
    }
    const double enough = std::clamp<double>(std::round(20 / options.level) - 1, 999, max_permutations);
    const std::size_t count = options.permutations.value_or(static_cast<std::size_t>(enough));
    if (count > max_permutations) {
        throw InputError(fmt::format("there can be at most {} permutations", max_permutations));
    }
    if (1 / static_cast<double>(count + 1) > options.level) {
        throw InputError(fmt::format("{} permutations cannot give a p-value as low as the level {}", count,
                                     options.level));
    }
    return count;
}

void require_two_samples(const Cloud& reference, const Cloud& sample) {
    if (reference.rows() < 2 || sample.rows() < 2) {
        throw InputError("the reference and the sample need at least two rows each");
    }
    if (reference.cols() != sample.cols()) {
        throw InputError(fmt::format("the reference has {} columns, but the sample has {}", reference.cols(),
                                     sample.cols()));
    }
    if (reference.rows() + sample.rows() > max_compared_rows) {
        throw InputError(fmt::format("{} rows in all are over the limit of {}; compare random subsets",
                                     reference.rows() + sample.rows(), max_compared_rows));
    }
    require_comparable(reference, "the reference");
    require_comparable(sample, "the sample");
}

/// Single rows, since blocks of a shuffled reference vary less than the sample's. Empty if too few would be
/// left for the level.
std::optional<Blocks> spaced_rows(const Dependence& dependence, Eigen::Index reference_rows,
                                  Eigen::Index sample_rows, double level) {
    const Eigen::Index nearest = independent_spacing(dependence);
    // Rows taken from a shuffled file still hold neighbours, in proportion to their share of it.
    const auto wanted = static_cast<Eigen::Index>(std::ceil(dependence.bias({}) / 2 / tolerated_bias));
    for (Blocks rows{1, std::min(std::max(nearest, wanted), sample_rows / 2)};
         rows.period >= std::max(nearest, wanted / 5); --rows.period) {
        if (rows.allow_level(reference_rows, sample_rows, level)) {
            return rows;
        }
    }
    return std::nullopt;
}

constexpr std::string_view too_short =
    "the files hold too few independent stretches for a test at this level";

struct Plan {
    Blocks blocks{};

    /// Dependence of the sample that the blocks do not allow for. It could explain a shift, but not hide one.
    std::optional<Dependence> unmet{};
};

Plan plan_for(const Cloud& reference, const Cloud& sample, double level) {
    const Fifths fifths(Record(sample), 1);
    const Dependence dependence(Record(reference), fifths);
    const auto blocks = independent_blocks(dependence, reference.rows(), sample.rows(), level);
    if (!blocks) {
        refuse_dependence(dependence, "reference", reference.rows(), too_short);
    }
    constexpr Eigen::Index short_sample = 200;
    const auto hidden = dependence.hidden_from(
        *blocks, fifths, sample.rows() < short_sample && has_shorter_steps(sample, reference));
    if (hidden && !has_plainly_changed(sample, reference)) {
        if (const auto rows = spaced_rows(*hidden, reference.rows(), sample.rows(), level)) {
            return {*rows};
        }
        if (has_smooth_column(sample) || has_shorter_steps(sample, reference)) {
            return {*blocks, hidden};
        }
    }
    return {*blocks};
}

} // namespace

bool is_usable_row(const Eigen::Ref<const Eigen::RowVectorXd>& row) {
    return (row.array().abs() <= 1e150).all();
}

void require_comparable(const Cloud& points, std::string_view name) {
    for (Eigen::Index row = 0; row < points.rows(); ++row) {
        if (!is_usable_row(points.row(row))) {
            throw InputError(
                fmt::format("{}, row {}: a value is not a number of size at most 1e150", name, row + 1));
        }
    }
}

void renumber(std::vector<Place>& places, const std::vector<std::size_t>& reference_rows,
              const std::vector<std::size_t>& sample_rows) {
    for (Place& place : places) {
        for (std::size_t& row : place.rows) {
            row = (place.is_in_sample() ? sample_rows : reference_rows)[row];
        }
    }
}

Comparison compare(const Cloud& reference, const Cloud& sample, const CompareOptions& options) {
    using Eigen::indexing::all;
    require_two_samples(reference, sample);
    Comparison result;
    result.permutations = permutations_for(options);
    std::vector<std::size_t> first = all_rows(reference.rows());
    std::vector<std::size_t> second = all_rows(sample.rows());
    Plan plan;
    if (!options.independent) {
        const Repeats repeats(reference, sample);
        if (std::vector<std::size_t> counted = repeats.rows_of(sample); counted.size() >= 2) {
            first = repeats.reference_rows();
            second = std::move(counted);
        }
        result.repeated_rows = reference.rows() + sample.rows() - first.size() - second.size();
        plan = plan_for(reference(first, all), sample(second, all), options.level);
        result.blocks = plan.blocks;
        first = in_blocks(first, result.blocks);
        second = in_blocks(second, result.blocks);
    }
    static_cast<TestResult&>(result) = permutation_test(reference(first, all), sample(second, all),
                                                        {options.level, result.permutations, options.reduce,
                                                         static_cast<std::size_t>(result.blocks.length),
                                                         numerics::Seed(options.seed)["compare"]});
    result.shift = result.p_value <= options.level;
    if (result.shift && plan.unmet) {
        refuse_dependence(*plan.unmet, "sample", sample.rows(), too_short);
    }
    renumber(result.change.places, first, second);
    return result;
}

} // namespace scalelaw::shift
