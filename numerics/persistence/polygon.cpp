#include "numerics/persistence/polygon.hpp"

#include "numerics/core/call.hpp"
#include "numerics/persistence/memory_limit.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace scalelaw::numerics {

namespace {

/// Up to this many corners, every triangle is tried.
constexpr std::size_t few_corners = 32;

// Both work up through the chains from corner i to corner j, each closed by the edge between those two.
double by_every_triangle(std::span<const PlanePoint> corners) {
    std::array<std::array<double, few_corners>, few_corners>
        least; // NOLINT(*-member-init): written before it is read
    for (std::size_t j = 1; j < corners.size(); ++j) {
        for (std::size_t i = j; i-- > 0;) {
            double inside = i + 1 == j ? 0 : HUGE_VAL;
            for (std::size_t apex = i + 1; apex < j; ++apex) {
                inside = std::min(inside, std::max(least[i][apex], least[j][apex]));
            }
            least[i][j] = least[j][i] = std::max(inside, squared_distance(corners[i], corners[j]));
        }
    }
    return least[0][corners.size() - 1];
}

/// Leaves out the chains that need more than `enough`, which some triangulation is known to attain.
double within_bound(std::span<const PlanePoint> corners, double enough) {
    const std::size_t count = corners.size();
    const std::size_t words = (count + 63) / 64;
    std::vector<double> least(count * (count - 1) / 2);
    std::vector<std::uint64_t> chains_from(count * words);
    std::vector<std::uint64_t> chains_to(words);
    std::vector<std::size_t> last_apex(count);
    const auto chain = [&](std::size_t i, std::size_t j) -> double& { return least[j * (j - 1) / 2 + i]; };
    for (std::size_t j = 1; j < count; ++j) {
        stop_if_cancelled();
        std::ranges::fill(chains_to, 0);
        for (std::size_t i = j; i-- > 0;) {
            const double base = squared_distance(corners[i], corners[j]);
            double inside = i + 1 == j ? 0 : HUGE_VAL;
            const auto try_apex = [&](std::size_t apex) {
                if (const double both = std::max(chain(i, apex), chain(apex, j)); both < inside) {
                    inside = both;
                    last_apex[i] = apex;
                }
            };
            if (base <= enough && last_apex[i] > i) {
                try_apex(last_apex[i]);
            }
            for (std::size_t word = i / 64; word <= j / 64 && base <= enough && inside > base; ++word) {
                for (std::uint64_t apexes = chains_from[i * words + word] & chains_to[word];
                     apexes != 0 && inside > base; apexes &= apexes - 1) {
                    try_apex(64 * word + std::countr_zero(apexes));
                }
            }
            if ((chain(i, j) = std::max(base, inside)) <= enough) {
                chains_from[i * words + j / 64] |= std::uint64_t{1} << (j % 64);
                chains_to[i / 64] |= std::uint64_t{1} << (i % 64);
            }
        }
    }
    return chain(0, count - 1);
}

} // namespace

double filling_length(std::span<const PlanePoint> corners, std::size_t memory_limit) {
    if (corners.size() <= few_corners) {
        return by_every_triangle(corners);
    }
    if (const std::size_t bytes = corners.size() * corners.size() * 33 / 8; bytes > memory_limit) {
        throw PastMemoryLimit("a hole with " + std::to_string(corners.size()) + " points round it", bytes,
                              memory_limit);
    }
    // Cutting off every other corner gives a triangulation that is nearly the best.
    std::vector<PlanePoint> kept;
    double enough = 0;
    for (std::size_t k = 0; k < corners.size(); ++k) {
        enough = std::max(enough, squared_distance(corners[k], corners[(k + 1) % corners.size()]));
        if (k % 2 == 0) {
            kept.push_back(corners[k]);
        }
    }
    return within_bound(corners, std::max(enough, filling_length(kept, memory_limit)));
}

} // namespace scalelaw::numerics
