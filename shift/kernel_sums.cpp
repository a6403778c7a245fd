#include "shift/kernel_sums.hpp"

#include "numerics/parallel/parallel.hpp"

namespace scalelaw::shift {

using numerics::least_of;
using numerics::simd::block_points;

KernelSums::KernelSums(const numerics::DistanceShells& shells) : shells_(shells), terms_(shells.count()) {
    for (std::uint32_t shell = 0; shell < terms_.size(); ++shell) {
        const BandTotals weight = shells.weight(shell).cast<double>();
        terms_[shell] << weight, weight.square();
    }
}

KernelSums::Terms KernelSums::sum_over(std::span<const float> squared_distances) const {
    Terms sum = Terms::Zero();
    for (const float squared_distance : squared_distances) {
        sum += terms_[shells_.of(squared_distance)];
    }
    return sum;
}

ProbeReading KernelSums::reading_of(const Terms& sum) {
    return {sum.head<numerics::simd::bands>(), sum.tail<numerics::simd::bands>()};
}

std::vector<ProbeReading> KernelSums::within(const numerics::PackedPoints& points) const {
    std::vector<ProbeReading> readings(points.size());
    numerics::parallel_for(points.blocks(), [&](std::size_t block) {
        numerics::DistanceRows distances(points, points);
        const std::size_t end = std::min(points.size(), (block + 1) * block_points);
        for (std::size_t point = block * block_points; point < end; ++point) {
            const std::span<const float> row = distances.row(point);
            readings[point] = reading_of(sum_over(row.first(point)) + sum_over(row.subspan(point + 1)));
            readings[point].nearest = std::min(least_of(row.first(point)), least_of(row.subspan(point + 1)));
        }
    });
    return readings;
}

KernelSums::Across KernelSums::across(const numerics::PackedPoints& first,
                                      const numerics::PackedPoints& second) const {
    constexpr std::size_t stripes = 8;
    Across sums{std::vector<ProbeReading>(first.size()), {}};
    std::vector<Eigen::ArrayXf> nearest(
        stripes, Eigen::ArrayXf::Constant(static_cast<Eigen::Index>(second.size()), HUGE_VALF));
    const auto partial_sums = numerics::parallel_map(stripes, [&](std::size_t stripe) {
        std::vector<Terms> at_second(second.size(), Terms::Zero());
        numerics::DistanceRows distances(first, second);
        for (std::size_t block = stripe; block < first.blocks(); block += stripes) {
            // Rows and columns are summed apart, so that each sum stays in registers.
            const std::size_t count = std::min(block_points, first.size() - block * block_points);
            std::array<std::span<const float>, block_points> rows;
            for (std::size_t i = 0; i < count; ++i) {
                rows[i] = distances.row(block * block_points + i);
                sums.at_first[block * block_points + i] = reading_of(sum_over(rows[i]));
                sums.at_first[block * block_points + i].nearest = least_of(rows[i]);
                nearest[stripe] = nearest[stripe].min(
                    Eigen::Map<const Eigen::ArrayXf>(rows[i].data(), std::ssize(rows[i])));
            }
            std::array<float, block_points> column{};
            for (std::size_t other = 0; other < second.size(); ++other) {
                for (std::size_t i = 0; i < count; ++i) {
                    column[i] = rows[i][other];
                }
                at_second[other] += sum_over(std::span(column).first(count));
            }
        }
        return at_second;
    });
    for (std::size_t other = 0; other < second.size(); ++other) {
        Terms sum = Terms::Zero();
        for (const std::vector<Terms>& part : partial_sums) {
            sum += part[other];
        }
        sums.at_second.push_back(reading_of(sum));
        for (const Eigen::ArrayXf& part : nearest) {
            sums.at_second.back().nearest =
                std::min(sums.at_second.back().nearest, part(static_cast<Eigen::Index>(other)));
        }
    }
    return sums;
}

} // namespace scalelaw::shift
