#include "numerics/kernels/distance_shells.hpp"

#include <cmath>
#include <limits>

namespace scalelaw::numerics {
namespace {

struct SquaredDistanceLaw {
    double median = 1;
    double quartile_gap = 1;
};

/// Zero distances are left out: a cloud that is mostly one repeated point still has a scale.
SquaredDistanceLaw squared_distance_law(const PackedPoints& points) {
    std::vector<float> values;
    values.reserve(points.size() * points.size() / 2);
    DistanceRows distances(points, points);
    for (std::size_t point = 1; point < points.size(); ++point) {
        const auto row = distances.row(point, point);
        std::copy_if(row.begin(), row.end(), std::back_inserter(values), [](float x) { return x > 0; });
    }
    if (values.empty()) {
        return {};
    }
    const auto quarter = [&](std::ptrdiff_t k) { return values.begin() + k * std::ssize(values) / 4; };
    std::nth_element(values.begin(), quarter(2), values.end());
    const double median = *quarter(2);
    std::nth_element(values.begin(), quarter(1), quarter(2));
    std::nth_element(quarter(2), quarter(3), values.end());
    return {median, *quarter(3) - *quarter(1)};
}

} // namespace

DistanceShells::DistanceShells(const Cloud& points, const Bands& bandwidths) : frame_(frame_of(points)) {
    constexpr Eigen::Index pilot_rows = 256;
    const auto law = squared_distance_law({points.topRows(std::min(pilot_rows, points.rows())), frame_});
    frame_.unit *= std::sqrt(law.median);

    // A shell is the set of floats that share their exponent and leading bits.
    int kept_bits = 4;
    while (kept_bits < 8 && std::ldexp(law.median, -kept_bits) > law.quartile_gap / 3) {
        ++kept_bits;
    }
    dropped_bits_ = std::numeric_limits<float>::digits - 1 - kept_bits;

    constexpr float negligible_exponent = 16;
    const Bands rates = 0.5F / bandwidths.square();
    weights_.assign(((farthest - nearest) >> dropped_bits_) + 1, Bands::Zero());
    for (std::uint32_t shell = 0; shell + 1 < weights_.size(); ++shell) {
        const auto middle = std::bit_cast<float>(nearest + ((2 * shell + 1) << (dropped_bits_ - 1)));
        const Bands exponent = rates * middle;
        weights_[shell] = (exponent < negligible_exponent).select((-exponent).exp(), 0.0F);
    }
}

void Neighbourhood::gather(const DistanceShells& shells, std::span<const float> squared_distances,
                           std::size_t point) {
    const auto outside = static_cast<std::uint32_t>(shells.count() - 1);
    thread_local std::vector<std::uint16_t> shell_storage;
    thread_local std::vector<std::uint32_t> place_storage;
    shell_storage.resize(squared_distances.size());
    place_storage.assign(shells.count(), 0);
    const std::span shell_of(shell_storage);
    const std::span places(place_storage);

    std::ranges::transform(squared_distances, shell_of.begin(),
                           [&](float squared_distance) { return shells.of(squared_distance); });
    shell_of[point] = outside;
    for (const std::uint16_t shell : shell_of) {
        ++places[shell];
    }

    runs.clear();
    mass = squares = Bands::Zero();
    std::uint32_t next_place = 0;
    for (std::uint32_t shell = 0; shell < outside; ++shell) {
        const std::uint32_t members = places[shell];
        if (members == 0) {
            continue;
        }
        places[shell] = next_place;
        next_place += members;
        const Bands& weight = shells.weight(shell);
        mass += static_cast<float>(members) * weight;
        squares += static_cast<float>(members) * weight.square();
        for (std::uint32_t left = members; left > 0; left -= runs.back().length) {
            runs.push_back({per_band(weight), std::min<std::uint32_t>(left, UINT8_MAX)});
        }
    }
    places[outside] = next_place;

    neighbours.resize(shell_of.size());
    for (std::uint32_t other = 0; other < shell_of.size(); ++other) {
        neighbours[places[shell_of[other]]++] = other;
    }
}

} // namespace scalelaw::numerics
