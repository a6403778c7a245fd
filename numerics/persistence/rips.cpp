#include "numerics/persistence/rips.hpp"

#include "numerics/core/memory.hpp"
#include "numerics/persistence/memory_limit.hpp"
#include "numerics/persistence/planar.hpp"
#include "numerics/persistence/sweep.hpp"
#include "numerics/statistics/distances.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace scalelaw::numerics {
namespace {

void check_rips_request(std::size_t points, std::size_t most, const RipsOptions& options) {
    if (options.max_dimension < 0 || options.max_dimension > 2) {
        throw InputError(fmt::format("the top dimension must be 0, 1 or 2, not {}", options.max_dimension));
    }
    if (!(options.threshold >= 0)) {
        throw InputError(fmt::format("the threshold must be 0 or more, not {}", options.threshold));
    }
    if (points == 0) {
        throw InputError("a barcode needs at least one point");
    }
    if (points > most) {
        throw InputError(fmt::format("{} points are past the limit of {} for a barcode; use a sample of them",
                                     points, most));
    }
    const std::vector<double>& values = options.vertex_values;
    if ((!values.empty() && values.size() != points) ||
        !std::ranges::all_of(values, [](double value) { return std::isfinite(value); })) {
        throw InputError(fmt::format("{0} points need {0} finite vertex values", points));
    }
}

} // namespace

std::size_t default_rips_memory() {
    static const std::size_t machine = usable_memory();
    return std::min(std::size_t{4} << 30U, machine / 2);
}

Barcode rips_barcode(const Cloud& points, const RipsOptions& options) {
    const bool planar = points.cols() == 2 && options.max_dimension < 2 && options.vertex_values.empty();
    check_rips_request(points.rows(), planar ? max_planar_points : max_rips_points, options);
    if (points.cols() == 0 || !(points.array().abs() <= 1e300).all()) {
        throw InputError("points need coordinates, each a number of size at most 1e300");
    }
    if (planar) {
        try {
            Barcode barcode = planar_barcode(points, options.threshold, options.memory_limit);
            barcode.resize(options.max_dimension + 1);
            return barcode;
        } catch (const PastMemoryLimit&) {
            // The sweep can need less memory, with a low threshold or many repeated points.
            if (std::cmp_greater(points.rows(), max_rips_points)) {
                throw;
            }
        }
    }
    return sweep_barcode(*euclidean_metric(points, options.vertex_values), options);
}

Diagram rips_loops(const Cloud& points) {
    return rips_barcode(points).back();
}

Barcode rips_barcode_of_distances(std::span<const double> distances, const RipsOptions& options) {
    const std::size_t points = points_of_pairs(distances.size());
    check_rips_request(points, max_rips_points, options);
    if (pair_index(points, 0) != distances.size()) {
        throw InputError(fmt::format("{} distances are not those of all pairs of points", distances.size()));
    }
    if (!std::ranges::all_of(distances, [](double x) { return x >= 0; })) {
        throw InputError("distances must be numbers, and not negative");
    }
    RipsOptions finite = options;
    if (std::ranges::contains(distances, never)) {
        double last =
            options.vertex_values.empty() ? 0 : std::max(0.0, std::ranges::max(options.vertex_values));
        for (const double distance : distances) {
            last = distance < never ? std::max(last, distance) : last;
        }
        finite.threshold = std::min(options.threshold, last);
    }
    return sweep_barcode(*tabulated_metric(distances, options.vertex_values), finite);
}

Diagram dtm_loops(const Cloud& points) {
    const Eigen::Index count = std::max<Eigen::Index>(1, points.rows() / 10);
    const Eigen::VectorXd values =
        neighbour_distances(points, count).rowwise().norm() / std::sqrt(static_cast<double>(count));
    return rips_barcode(points / 2, {.vertex_values = {values.begin(), values.end()}}).at(1);
}

} // namespace scalelaw::numerics
