#include "shift/compare.hpp"

#include "numerics/core/errors.hpp"
#include "numerics/reduction/principal_components.hpp"
#include "shift/calibration.hpp"
#include "shift/relabelling.hpp"

#include <fmt/core.h>

#include <cmath>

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

} // namespace

void require_comparable(const Cloud& points, std::string_view name) {
    for (Eigen::Index row = 0; row < points.rows(); ++row) {
        if (!(points.row(row).array().abs() <= 1e150).all()) {
            throw InputError(
                fmt::format("{}, row {}: a value is not a number of size at most 1e150", name, row + 1));
        }
    }
}

Comparison compare(const Cloud& reference, const Cloud& sample, const CompareOptions& options) {
    require_two_samples(reference, sample);
    Comparison result;
    result.permutations = permutations_for(options);

    // Once the pool is shuffled, nothing computed from it, not even a rounding error, knows the labels.
    const numerics::Seed seed = numerics::Seed(options.seed)["compare"];
    const auto origin = numerics::RandomStream(seed["order"]).permutation(reference.rows() + sample.rows());
    Cloud pool(origin.size(), reference.cols());
    Labelling labelling{std::vector<std::uint8_t>(origin.size()), sample.rows() <= reference.rows()};
    for (Eigen::Index row = 0; row < pool.rows(); ++row) {
        const auto from = static_cast<Eigen::Index>(origin[row]);
        const bool in_sample = from >= reference.rows();
        labelling.marks[row] = in_sample == labelling.sample_marked ? 1 : 0;
        pool.row(row) = in_sample ? sample.row(from - reference.rows()) : reference.row(from);
    }
    if ((pool.rowwise() - pool.row(0)).isZero(0)) {
        return result; // Only rounding could rank the labellings.
    }
    if (options.reduce) {
        pool = numerics::PrincipalComponents(pool, *options.reduce).project(pool);
    }

    const numerics::DistanceShells shells(pool, probe_bandwidths());
    const Relabelling relabelling =
        relabel({pool, shells.frame()}, shells, labelling, result.permutations + 1, seed["labels"]);
    const Calibration calibration(relabelling.statistic, Reuse::one_sample);
    result.p_value =
        static_cast<double>(calibration.reaching(calibration.score(relabelling.statistic.front()))) /
        static_cast<double>(relabelling.statistic.size());
    result.shift = result.p_value <= options.level;
    result.median_distance = shells.frame().unit;
    if (result.shift) {
        const StrongestProbe probe =
            calibration.probe_behind(observe(relabelling.readings, labelling), options.level);
        result.place = locate_change(pool, labelling, probe, result.median_distance);
        for (std::size_t& row : result.place->rows) {
            row = origin[row] - (result.place->excess ? reference.rows() : 0);
        }
    }
    return result;
}

} // namespace scalelaw::shift
