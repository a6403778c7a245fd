#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace scalelaw::numerics {

/// Sorts distances again and again without allocating, in linear time if they are spread evenly.
class DistanceRanking {
public:
    struct Entry {
        double value;
        std::uint32_t index;
    };

    /// The values ascending, with ties by index. They must be finite and not negative.
    /// The result lasts until the next call.
    std::span<const Entry> operator()(std::span<const double> values);

private:
    std::vector<std::uint32_t> cells_;
    std::vector<std::uint32_t> by_low_digit_;
    std::vector<std::uint32_t> starts_;
    std::vector<Entry> sorted_;
};

} // namespace scalelaw::numerics
