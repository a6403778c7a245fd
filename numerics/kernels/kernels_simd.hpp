#pragma once

// The inner loops of the kernel statistics. Each is compiled for several instruction sets, and the best
// one that the processor has is chosen at run time. Callers use packed_points.hpp, discrepancy.hpp and
// distance_shells.hpp rather than these.

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace scalelaw::numerics::simd {

/// Points are stored in blocks: all first coordinates of a block, then all second ones, and so on.
inline constexpr std::size_t block_points = 32;
/// Labellings that are probed together.
inline constexpr std::size_t batch_labellings = 256;
/// Bandwidths that are probed together.
inline constexpr std::size_t bands = 8;

using PerBand = std::array<float, bands>;

/// Squared distances from each point of one block to each point of consecutive blocks, as sums of squared
/// differences, so nothing cancels. Row i of the result starts at out[i * stride].
void block_distances(const float* from, const float* to, std::size_t to_blocks, std::size_t dimension,
                     float* out, std::size_t stride);

/// Sum of exp(-rate * x) over the values, which are not negative. Terms below 1e-26 count as zero.
double sum_of_exponentials(std::span<const float> values, float rate);

/// Replaces each x by that exp(-rate * x). The length must be a multiple of block_points.
void exponentiate(std::span<float> values, float rate);

/// Sum of the square roots of the values.
double sum_of_roots(std::span<const float> values);

/// Whether one point is marked under each labelling of a batch. Half a byte a mark lets one vector addition
/// count twice as many labellings, and halves the memory that the counting has to stream.
struct alignas(64) Marks {
    static constexpr std::size_t byte_count = batch_labellings / 2;
    std::array<std::uint8_t, byte_count> bytes{};

    void set(std::size_t labelling, bool marked) {
        const unsigned bit = labelling < byte_count ? 1U : 16U;
        std::uint8_t& byte = bytes[labelling % byte_count];
        byte = static_cast<std::uint8_t>(marked ? byte | bit : byte & ~bit);
    }
};

/// A number of marked points for each labelling of a batch.
struct alignas(64) Counts {
    std::array<std::uint8_t, batch_labellings> values;
};

/// Consecutive neighbours that share their kernel weights. A byte must be able to count them.
struct Run {
    PerBand weight;
    std::uint32_t length;
};

/// The members of one run.
struct RunMembers {
    const std::uint32_t* points;
    std::uint32_t length;
};

/// Sets the count of each run, under every labelling of a batch.
void count_runs(std::span<const RunMembers> runs, const Marks* marks, Counts* counts);

/// Sets sums[feature * batch_labellings + labelling] to the sum of that feature over the marked points. The
/// features of a point are consecutive.
void sum_marked(const std::int8_t* features, std::size_t points, std::size_t width, const Marks* marks,
                float* sums);

/// How the probe P at one point enters three statistics, at each bandwidth.
struct ProbeTerms {
    PerBand centre;       ///< a marked point adds P - centre to the sum
    PerBand marked_slope; ///< a marked point submits slope * P + offset to the first maximum
    PerBand marked_offset;
    PerBand unmarked_slope; ///< an unmarked point submits the same form to the second
    PerBand unmarked_offset;
};

/// The three statistics of a batch of labellings, indexed by band * batch_labellings + labelling.
struct alignas(64) ProbeTotals {
    std::array<float, bands * batch_labellings> sum;
    std::array<float, bands * batch_labellings> marked_maximum;
    std::array<float, bands * batch_labellings> unmarked_maximum;
};

/// Computes the probe at `point`, the kernel-weighted count of its marked neighbours, under every
/// labelling of a batch, and folds it into the totals. `counts` has that of each run.
void fold_probe(std::size_t point, std::span<const Run> runs, const Marks* marks, const Counts* counts,
                const ProbeTerms& terms, ProbeTotals& totals);

} // namespace scalelaw::numerics::simd
